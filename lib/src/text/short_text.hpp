#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace movetext::text {

/// Up to seven bytes in one register, such as a move. It is joined and written without a branch on its size.
class ShortText {
public:
    /// How many bytes write() overwrites.
    static constexpr std::size_t room = 8;

    constexpr ShortText() = default;
    constexpr explicit ShortText(std::string_view text) : bits_{std::uint64_t{text.size()} << size_at} {
        for (std::size_t at = 0; at < text.size(); ++at)
            bits_ |= std::uint64_t{static_cast<unsigned char>(text[at])} << 8 * at;
    }

    /// Of up to seven bytes, from whose start `room` bytes can be read.
    static ShortText of_padded(std::string_view text) {
        ShortText made;
        std::memcpy(&made.bits_, text.data(), room);
        if (std::endian::native != std::endian::little) made.bits_ = __builtin_bswap64(made.bits_);
        made.bits_ = (made.bits_ & ~(~std::uint64_t{0} << 8 * text.size())) | std::uint64_t{text.size()} << size_at;
        return made;
    }

    constexpr std::size_t size() const { return bits_ >> size_at; }
    constexpr friend ShortText operator+(ShortText first, ShortText second) {
        return first.joined(second, first.size());
    }
    /// The same, for a text that is known to have this size.
    template <std::size_t known_size>
    constexpr ShortText then(ShortText second) const {
        return joined(second, known_size);
    }

    /// Gives the end of the text.
    char* write(char* to) const {
        const std::uint64_t in_order = std::endian::native == std::endian::little ? bits_ : __builtin_bswap64(bits_);
        std::memcpy(to, &in_order, room);
        return to + size();
    }
    std::string_view in(char* buffer) const { return {buffer, write(buffer)}; }

private:
    static constexpr unsigned size_at = 56;
    static constexpr std::uint64_t bytes = (std::uint64_t{1} << size_at) - 1;

    constexpr ShortText joined(ShortText second, std::size_t size) const {
        second.bits_ = bits_ + ((second.bits_ & bytes) << 8 * size | (second.bits_ & ~bytes));
        return second;
    }

    std::uint64_t bits_ = 0;  ///< the first byte is the lowest
};

}  // namespace movetext::text
