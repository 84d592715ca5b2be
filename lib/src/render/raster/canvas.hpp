#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "render/svg/picture.hpp"

namespace movetext::render {

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;  ///< row by row, as cairo's premultiplied ARGB
};

/// Turns pictures into pixels with librsvg.
/// It remembers each stamp's pixels, so that a further frame of an animation costs only what is new in it.
class Canvas {
public:
    /// The size is in SVG units, and `scale` is pixels to the unit.
    Canvas(int width, int height, double scale);

    /// Replaces the last picture. One that is smaller than the canvas stands in its middle.
    const Bitmap& paint(const Picture& picture);

    /// The last picture, as a PNG file.
    std::string png();

private:
    struct Sprite {
        int left;
        int top;
        Bitmap bitmap;
    };

    Sprite& sprite_of(const Stamp& stamp, int x, int y);

    int width_;
    int height_;
    double scale_;
    Bitmap bitmap_;
    std::map<std::tuple<int, int, std::string>, Sprite> sprites_;  // by place and drawing
    std::size_t remembered_pixels_ = 0;
};

}  // namespace movetext::render
