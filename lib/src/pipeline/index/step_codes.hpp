#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

// Moves are most of an index, so their numbers have a tighter code, in half-bytes. The first byte tells how many more
// half-bytes follow: none for the 128 commonest moves, one for the next 1,792, two for the next 3,840, and else six.
namespace movetext::pipeline::index {

static_assert(std::endian::native == std::endian::little, "indexes are little-endian");

struct StepCode {
    std::uint32_t least = 0;  ///< number that begins with this byte
    std::uint32_t more_bits = 0;
};

inline constexpr auto step_codes = [] {
    std::array<StepCode, 256> codes{};
    std::uint32_t least = 0;
    for (std::size_t byte = 0; byte < codes.size(); ++byte) {
        codes[byte] = {least, byte < 128 ? 0U : byte < 240 ? 4U : byte < 255 ? 8U : 24U};
        least += 1U << codes[byte].more_bits;
    }
    return codes;
}();

/// Of each number, up to the least that begins with the last byte.
inline constexpr auto first_bytes = [] {
    std::array<std::uint8_t, step_codes.back().least + 1> bytes{};
    for (std::size_t number = 1; number < bytes.size(); ++number)
        bytes[number] =
            static_cast<std::uint8_t>(bytes[number - 1] + (number == step_codes[bytes[number - 1] + 1].least ? 1 : 0));
    return bytes;
}();

class StepPacker {
public:
    explicit StepPacker(std::string& out) : out_{out} {}

    void add(std::uint32_t number) {
        const std::uint8_t first = first_bytes[std::min<std::size_t>(number, first_bytes.size() - 1)];
        const StepCode code = step_codes[first];
        pending_ |= (first | std::uint64_t{number - code.least} << 8) << bits_;
        bits_ += 8 + code.more_bits;
        if (bits_ >= 32) flush(4);
    }
    void finish() { flush((bits_ + 7) / 8); }

private:
    void flush(unsigned bytes) {
        out_.append(reinterpret_cast<const char*>(&pending_), bytes);
        pending_ >>= 32;
        bits_ %= 32;
    }

    std::string& out_;
    std::uint64_t pending_ = 0;
    unsigned bits_ = 0;
};

/// Eight bytes from a place in a block. An index file goes on for more than that after its last block.
inline std::uint64_t word_at(const char* place) {
    std::uint64_t word = 0;
    std::memcpy(&word, place, sizeof word);
    return word;
}

class StepUnpacker {
public:
    explicit StepUnpacker(std::string_view bytes) : bytes_{bytes} {}

    bool empty() const { return bit_ + 8 > 8 * bytes_.size(); }
    std::uint32_t next() {
        const std::uint64_t word = word_at(bytes_.data() + bit_ / 8) >> bit_ % 8;
        const StepCode code = step_codes[word & 0xFF];
        bit_ += 8 + code.more_bits;
        return code.least + static_cast<std::uint32_t>(word >> 8 & ((1U << code.more_bits) - 1));
    }

private:
    std::string_view bytes_;
    std::size_t bit_ = 0;
};

}  // namespace movetext::pipeline::index
