#include "render/raster/images.hpp"

#include <algorithm>

#include "io/error.hpp"
#include "render/raster/canvas.hpp"
#include "render/raster/gif.hpp"

namespace movetext::render {

std::string png_sheet(std::span<const Figure> boards, int size) {
    constexpr double longest_side = 32'000;  // cairo's limit
    constexpr double most_pixels = 64e6;
    const Picture sheet = sheet_picture(boards);
    const double scale = scale_for(boards, size);
    if (sheet.height * scale > longest_side || sheet.width * scale * sheet.height * scale > most_pixels) {
        throw io::Error{"these boards do not fit in one PNG; choose fewer with --select, or a smaller --size"};
    }
    Canvas canvas{sheet.width, sheet.height, scale};
    canvas.paint(sheet);
    return canvas.png();
}

std::string gif_animation(std::span<const Figure> boards, int size, std::chrono::milliseconds delay) {
    constexpr std::chrono::milliseconds last_delay{3'000};
    int width = 0;
    int height = 0;
    for (const Figure& board : boards) {
        const Picture picture = figure_picture(board);
        width = std::max(width, picture.width);
        height = std::max(height, picture.height);
    }
    Canvas canvas{width, height, scale_for(boards, size)};
    GifWriter gif;
    for (const Figure& board : boards) {
        gif.add(canvas.paint(figure_picture(board)), &board == &boards.back() ? std::max(delay, last_delay) : delay);
    }
    return gif.finish();
}

}  // namespace movetext::render
