#include "render/raster/images.hpp"

#include <utility>

#include "io/error.hpp"
#include "render/raster/canvas.hpp"
#include "render/raster/gif.hpp"

namespace movetext::render {

std::string png_sheet(std::span<const CaptionedDiagram> boards, bool flip, int size) {
    constexpr double longest_side = 32'000;  // cairo's limit
    constexpr double most_pixels = 64e6;
    const Picture sheet = sheet_picture(boards, flip);
    const double scale = scale_for(boards, size);
    if (sheet.height * scale > longest_side || sheet.width * scale * sheet.height * scale > most_pixels) {
        throw io::Error{"these boards do not fit in one PNG; choose fewer with --select, or a smaller --size"};
    }
    Canvas canvas{sheet.width, sheet.height, scale};
    canvas.paint(sheet);
    return canvas.png();
}

std::string gif_animation(std::span<const CaptionedDiagram> boards, bool flip, int size,
                          std::chrono::milliseconds delay) {
    constexpr std::chrono::milliseconds last_delay{3'000};
    const auto picture_of = [&](const CaptionedDiagram& board) {
        return board_picture(board.diagram, {flip}, &board.bars);
    };
    int width = 0;
    int height = 0;
    const games::Layout* measured = nullptr;
    for (const CaptionedDiagram& board : boards) {
        if (std::exchange(measured, board.diagram.layout.get()) == board.diagram.layout.get()) continue;
        const Picture picture = picture_of(board);
        width = std::max(width, picture.width);
        height = std::max(height, picture.height);
    }
    Canvas canvas{width, height, scale_for(boards, size)};
    GifWriter gif;
    for (const CaptionedDiagram& board : boards) {
        gif.add(canvas.paint(picture_of(board)), &board == &boards.back() ? std::max(delay, last_delay) : delay);
    }
    return gif.finish();
}

}  // namespace movetext::render
