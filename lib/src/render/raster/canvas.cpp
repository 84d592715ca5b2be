#include "render/raster/canvas.hpp"

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include <cmath>
#include <memory>

#include "io/error.hpp"

namespace movetext::render {
namespace {

constexpr std::size_t most_remembered_pixels = 16 << 20;

/// Lets cairo draw on a bitmap, or from it.
struct CairoView {
    explicit CairoView(Bitmap& bitmap)
        : surface{cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(bitmap.pixels.data()),
                                                      CAIRO_FORMAT_ARGB32, bitmap.width, bitmap.height,
                                                      bitmap.width * 4),
                  cairo_surface_destroy},
          context{cairo_create(surface.get()), cairo_destroy} {}

    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context;
};

Bitmap clear_bitmap(int width, int height) {
    return {width, height, std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height)};
}

void draw_document(const std::string& svg, Bitmap& bitmap) {
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> document{
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr), g_object_unref};
    const RsvgRectangle whole{0, 0, static_cast<double>(bitmap.width), static_cast<double>(bitmap.height)};
    if (!document ||
        rsvg_handle_render_document(document.get(), CairoView{bitmap}.context.get(), &whole, nullptr) == 0) {
        throw io::Error{"librsvg could not draw the board"};
    }
}

}  // namespace

Canvas::Canvas(int width, int height, double scale)
    : width_{width},
      height_{height},
      scale_{scale},
      bitmap_{
          clear_bitmap(static_cast<int>(std::lround(width * scale)), static_cast<int>(std::lround(height * scale)))} {}

Canvas::Sprite& Canvas::sprite_of(const Stamp& stamp, int x, int y) {
    const auto [entry, added] = sprites_.try_emplace({x, y, stamp.drawing});
    Sprite& sprite = entry->second;
    if (!added) return sprite;
    // Stretching a stamp to whole pixels keeps the edges of the cells sharp.
    const auto pixel = [&](int units) { return static_cast<int>(std::lround(units * scale_)); };
    sprite = {
        pixel(x), pixel(y),
        clear_bitmap(std::max(pixel(x + stamp.width) - pixel(x), 1), std::max(pixel(y + stamp.height) - pixel(y), 1))};
    remembered_pixels_ += sprite.bitmap.pixels.size();
    draw_document(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" )"
                              R"(preserveAspectRatio="none">{}</svg>)",
                              stamp.width, stamp.height, stamp.drawing),
                  sprite.bitmap);
    return sprite;
}

const Bitmap& Canvas::paint(const Picture& picture) {
    constexpr std::uint32_t white = 0xFFFFFFFF;
    std::fill(bitmap_.pixels.begin(), bitmap_.pixels.end(), white);
    if (remembered_pixels_ > most_remembered_pixels + bitmap_.pixels.size()) {
        sprites_.clear();
        remembered_pixels_ = 0;
    }
    const CairoView target{bitmap_};
    for (const Stamp& stamp : picture.stamps) {
        Sprite& sprite =
            sprite_of(stamp, stamp.x + (width_ - picture.width) / 2, stamp.y + (height_ - picture.height) / 2);
        const CairoView source{sprite.bitmap};
        cairo_set_source_surface(target.context.get(), source.surface.get(), sprite.left, sprite.top);
        cairo_paint(target.context.get());
    }
    return bitmap_;
}

std::string Canvas::png() {
    std::string file;
    const auto append = [](void* out, const unsigned char* bytes, unsigned size) {
        static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(bytes), size);
        return CAIRO_STATUS_SUCCESS;
    };
    if (cairo_surface_write_to_png_stream(CairoView{bitmap_}.surface.get(), append, &file) != CAIRO_STATUS_SUCCESS) {
        throw io::Error{"cairo could not write the PNG"};
    }
    return file;
}

}  // namespace movetext::render
