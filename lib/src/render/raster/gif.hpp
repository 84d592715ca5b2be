#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "render/raster/canvas.hpp"

struct GifFileType;

namespace movetext::render {

/// Writes an endless animation with giflib.
/// A frame holds only the pixels that differ from the frame before, with a palette of its own.
class GifWriter {
public:
    GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// All frames must have one size.
    void add(const Bitmap& frame, std::chrono::milliseconds shown);
    /// Gives the file.
    std::string finish();

private:
    void write_head(const Bitmap& frame);

    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
    std::vector<std::uint32_t> previous_;
};

}  // namespace movetext::render
