#include "render/raster/canvas.hpp"

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include <cmath>
#include <memory>

#include "io/error.hpp"
#include "io/shared_library.hpp"

namespace movetext::render {
namespace {

constexpr std::size_t most_remembered_pixels = 16 << 20;

/// librsvg, with the cairo and GObject that it brings.
struct Rsvg {
    io::SharedLibrary library{"librsvg-2", 2, "drawing a PNG or GIF needs librsvg"};
    decltype(&rsvg_handle_new_from_data) parse = library.find("rsvg_handle_new_from_data");
    decltype(&rsvg_handle_render_document) render = library.find("rsvg_handle_render_document");
    decltype(&g_object_unref) release = library.find("g_object_unref");
    decltype(&cairo_image_surface_create_for_data) surface_on = library.find("cairo_image_surface_create_for_data");
    decltype(&cairo_surface_destroy) destroy_surface = library.find("cairo_surface_destroy");
    decltype(&cairo_surface_write_to_png_stream) write_png = library.find("cairo_surface_write_to_png_stream");
    decltype(&cairo_create) create_context = library.find("cairo_create");
    decltype(&cairo_destroy) destroy_context = library.find("cairo_destroy");
    decltype(&cairo_set_source_surface) set_source = library.find("cairo_set_source_surface");
    decltype(&cairo_paint) paint = library.find("cairo_paint");
};

const Rsvg& rsvg() {
    static const Rsvg loaded;
    return loaded;
}

/// Lets cairo draw on a bitmap, or from it.
struct CairoView {
    explicit CairoView(Bitmap& bitmap)
        : surface{rsvg().surface_on(reinterpret_cast<unsigned char*>(bitmap.pixels.data()), CAIRO_FORMAT_ARGB32,
                                    bitmap.width, bitmap.height, bitmap.width * 4),
                  rsvg().destroy_surface},
          context{rsvg().create_context(surface.get()), rsvg().destroy_context} {}

    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context;
};

Bitmap clear_bitmap(int width, int height) {
    return {width, height, std::vector<std::uint32_t>(static_cast<std::size_t>(width) * height)};
}

void draw_document(const std::string& svg, Bitmap& bitmap) {
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> document{
        rsvg().parse(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr), rsvg().release};
    const RsvgRectangle whole{0, 0, static_cast<double>(bitmap.width), static_cast<double>(bitmap.height)};
    if (!document || rsvg().render(document.get(), CairoView{bitmap}.context.get(), &whole, nullptr) == 0) {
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
        rsvg().set_source(target.context.get(), source.surface.get(), sprite.left, sprite.top);
        rsvg().paint(target.context.get());
    }
    return bitmap_;
}

std::string Canvas::png() {
    std::string file;
    const auto append = [](void* out, const unsigned char* bytes, unsigned size) {
        static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(bytes), size);
        return CAIRO_STATUS_SUCCESS;
    };
    if (rsvg().write_png(CairoView{bitmap_}.surface.get(), append, &file) != CAIRO_STATUS_SUCCESS) {
        throw io::Error{"cairo could not write the PNG"};
    }
    return file;
}

}  // namespace movetext::render
