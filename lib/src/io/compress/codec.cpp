#include "io/compress/codec.hpp"

#include <fmt/format.h>

#include <array>
#include <cstring>

#include "io/error.hpp"
#include "io/file/descriptor.hpp"

namespace movetext::io {
namespace {

class DecompressedSource final : public Source {
public:
    DecompressedSource(std::unique_ptr<Source> source, std::unique_ptr<Decompressor> decoder, std::string what,
                       std::uint64_t offset)
        : source_{std::move(source)}, decoder_{std::move(decoder)}, what_{std::move(what)}, used_{offset} {}

    std::size_t read(std::span<char> buffer) override {
        if (buffer.empty()) return 0;
        if (spare_.empty() && buffer.size() < Decompressor::least_room) fill_spare(forever);
        const std::size_t size = spare_.empty() ? fill(buffer, forever) : take_spare(buffer);
        if (size == 0 && !damage_.empty()) throw Error{damage_};
        return size;
    }

    // Input at hand may not yet decode to anything, so the only way to know is to try.
    bool ready(std::chrono::milliseconds patience) override {
        if (spare_.empty()) fill_spare(patience);
        return !spare_.empty() || ended_;
    }

private:
    static constexpr std::size_t capacity = 2 * Decompressor::most_wanted;

    void fill_spare(std::chrono::milliseconds patience) { spare_ = {spare_room_.data(), fill(spare_room_, patience)}; }

    std::size_t take_spare(std::span<char> buffer) {
        const std::size_t size = spare_.copy(buffer.data(), buffer.size());
        spare_.remove_prefix(size);
        return size;
    }

    /// Waits for input only while it has nothing to give.
    std::size_t fill(std::span<char> room, std::chrono::milliseconds patience) {
        std::size_t made = 0;
        while (!ended_ && room.size() - made >= Decompressor::least_room) {
            if (!starved_) {
                made += decode(room.subspan(made));
                continue;
            }
            const auto wait = made > 0 ? std::chrono::milliseconds::zero() : patience;
            if (wait != forever && !source_->ready(wait)) break;
            refill();
        }
        return made;
    }

    std::size_t decode(std::span<char> room) {
        const Progress progress = decoder_->decode(input_, room);
        input_.remove_prefix(progress.used);
        used_ += progress.used;
        starved_ = progress.used == 0 && progress.made == 0;
        complete_ = progress.complete || (starved_ && complete_);
        if (progress.fault) end(fmt::format("the {} is damaged near byte {}: {}", what_, used_, progress.fault));
        return progress.made;
    }

    void refill() {
        const std::size_t kept = input_.size();
        if (kept > 0) std::memmove(buffer_.get(), input_.data(), kept);
        try {
            input_ = {buffer_.get(), kept + source_->read({buffer_.get() + kept, capacity - kept})};
        } catch (const Error& error) {
            return end(error.what());
        }
        starved_ = false;
        if (input_.size() > kept) return;
        end(complete_ && kept == 0 ? "" : fmt::format("the {} is truncated after byte {}", what_, used_ + kept));
    }

    void end(std::string damage) {
        ended_ = true;
        damage_ = std::move(damage);
    }

    std::unique_ptr<Source> source_;
    std::unique_ptr<Decompressor> decoder_;
    std::string what_;
    std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(capacity);
    std::string_view input_;
    std::array<char, Decompressor::least_room> spare_room_{};
    std::string_view spare_;  // decoded ahead of being asked for
    std::uint64_t used_;
    bool starved_ = true;
    bool complete_ = true;
    bool ended_ = false;
    std::string damage_;
};

}  // namespace

std::unique_ptr<Source> decoded_source(std::unique_ptr<Source> source, std::unique_ptr<Decompressor> decoder,
                                       std::string what, std::uint64_t offset) {
    return std::make_unique<DecompressedSource>(std::move(source), std::move(decoder), std::move(what), offset);
}

}  // namespace movetext::io
