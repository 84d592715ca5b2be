#include "render/raster/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>

#include "io/error.hpp"

namespace movetext::render {
namespace {

void require_written(int status) {
    if (status != GIF_OK) throw io::Error{"giflib could not write the animation"};
}

constexpr GifPixelType unchanged = 0;  // the transparent entry of every palette

/// A drawing has a few flat colours and their blends at the edges. The commonest colours are kept exactly; giflib's
/// own quantizer would round them to five bits, and differently in each frame.
class Palette {
public:
    void count(std::uint32_t pixel) { ++entries_[pixel]; }

    /// Turns the counts into indices.
    void choose() {
        std::vector<std::pair<int, std::uint32_t>> by_use;
        by_use.reserve(entries_.size());
        for (const auto& [pixel, uses] : entries_) by_use.emplace_back(uses, pixel);
        std::sort(by_use.rbegin(), by_use.rend());
        for (const auto& [uses, pixel] : by_use) entries_[pixel] = entry_for(pixel, uses);
        colours_.resize(std::bit_ceil(std::max<std::size_t>(colours_.size(), 2)));
    }

    GifPixelType index(std::uint32_t pixel) const { return static_cast<GifPixelType>(entries_.at(pixel)); }
    ColorMapObject map() {
        return {static_cast<int>(colours_.size()), std::countr_zero(colours_.size()), false, colours_.data()};
    }

private:
    int entry_for(std::uint32_t pixel, int uses) {
        constexpr int flat_colour_uses = 200;
        constexpr int visible_distance = 400;  // squared
        const GifColorType colour{static_cast<GifByteType>(pixel >> 16), static_cast<GifByteType>(pixel >> 8),
                                  static_cast<GifByteType>(pixel)};
        const auto distance = [&](const GifColorType& other) {
            const auto square = [](int difference) { return difference * difference; };
            return square(colour.Red - other.Red) + square(colour.Green - other.Green) +
                   square(colour.Blue - other.Blue);
        };
        const auto nearest = std::min_element(colours_.begin() + 1, colours_.end(),
                                              [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
        const bool deserved =
            nearest == colours_.end() || uses >= flat_colour_uses || distance(*nearest) > visible_distance;
        if (!deserved || colours_.size() == 256) return static_cast<int>(nearest - colours_.begin());
        colours_.push_back(colour);
        return static_cast<int>(colours_.size() - 1);
    }

    std::unordered_map<std::uint32_t, int> entries_;
    std::vector<GifColorType> colours_{1};
};

/// The rectangle in which a frame differs from the one before. It is one pixel if they are the same.
struct ChangedArea {
    int left = 0;
    int top = 0;
    int width = 1;
    int height = 1;
    Palette palette;
    std::vector<GifPixelType> pixels;
};

ChangedArea changes_between(const std::vector<std::uint32_t>& previous, const Bitmap& frame) {
    ChangedArea area{.left = frame.width - 1, .top = frame.height - 1};
    int right = 0;
    int bottom = 0;
    for (int y = 0, at = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x, ++at) {
            if (frame.pixels[at] == previous[at]) continue;
            area.palette.count(frame.pixels[at]);
            area.left = std::min(area.left, x);
            area.top = std::min(area.top, y);
            right = std::max(right, x);
            bottom = y;
        }
    }
    area.palette.choose();
    area.width = std::max(right - area.left + 1, 1);
    area.height = std::max(bottom - area.top + 1, 1);
    for (int y = area.top; y < area.top + area.height; ++y) {
        for (int at = y * frame.width + area.left, end = at + area.width; at < end; ++at) {
            area.pixels.push_back(frame.pixels[at] == previous[at] ? unchanged : area.palette.index(frame.pixels[at]));
        }
    }
    return area;
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int size) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), size);
    return size;
}

}  // namespace

GifWriter::GifWriter()
    : file_{EGifOpen(&bytes_, append_gif_bytes, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); }} {
    require_written(file_ ? GIF_OK : GIF_ERROR);
}

void GifWriter::write_head(const Bitmap& frame) {
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    EGifSetGifVersion(file_.get(), true);
    require_written(EGifPutScreenDesc(file_.get(), frame.width, frame.height, 8, 0, nullptr));
    require_written(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    require_written(EGifPutExtensionBlock(file_.get(), looping.size(), looping.data()));
    require_written(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
    require_written(EGifPutExtensionTrailer(file_.get()));
    previous_.resize(frame.pixels.size());  // clear, and so unlike any pixel of a frame
}

void GifWriter::add(const Bitmap& frame, std::chrono::milliseconds shown) {
    if (previous_.empty()) write_head(frame);
    ChangedArea area = changes_between(previous_, frame);
    previous_ = frame.pixels;

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>((shown.count() + 5) / 10), unchanged};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    require_written(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));
    const ColorMapObject colours = area.palette.map();
    require_written(EGifPutImageDesc(file_.get(), area.left, area.top, area.width, area.height, false, &colours));
    require_written(EGifPutLine(file_.get(), area.pixels.data(), static_cast<int>(area.pixels.size())));
}

std::string GifWriter::finish() {
    file_.reset();
    return std::move(bytes_);
}

}  // namespace movetext::render
