#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "io/error.hpp"

// Numbers and texts in an index. A number under 224 takes one byte, and one under 8,160 two. Any other follows the
// byte 255 in groups of seven bits, the lowest first. A text follows its size.
namespace movetext::pipeline::index {

inline constexpr unsigned one_byte_numbers = 224;
inline constexpr unsigned long_number_mark = 255;
inline constexpr unsigned two_byte_numbers = one_byte_numbers + (long_number_mark - one_byte_numbers) * 256;

struct Packer {
    std::string bytes;

    void number(std::uint64_t value) {
        if (value < one_byte_numbers) return byte(value);
        if (value < two_byte_numbers) {
            byte(one_byte_numbers + (value - one_byte_numbers) / 256);
            return byte(value - one_byte_numbers);
        }
        for (byte(long_number_mark); value >= 0x80; value >>= 7) byte(value | 0x80);
        byte(value);
    }
    void text(std::string_view words) {
        number(words.size());
        bytes += words;
    }
    /// In the machine's own byte order.
    template <class Value>
    void raw(const Value& value) {
        bytes.resize(bytes.size() + sizeof value);
        std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
    }
    void byte(std::uint64_t value) { bytes += static_cast<char>(value); }
};

/// Throws io::Error where the bytes end too soon.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_{bytes} {}

    bool empty() const { return rest_.empty(); }

    [[gnu::always_inline]] std::uint64_t number() {
        const unsigned first = rest_.size() < 2 ? long_number_mark : static_cast<unsigned char>(rest_[0]);
        if (first == long_number_mark) [[unlikely]]
            return any_number();
        // Numbers of one byte and of two come in no order, so this has no branch.
        const unsigned is_long = first >= one_byte_numbers ? 1 : 0;
        const unsigned more = (first - one_byte_numbers) * 255 + static_cast<unsigned char>(rest_[1]);
        rest_.remove_prefix(1 + is_long);
        return first + (more & (0 - is_long));
    }
    std::string_view text() { return take(number()); }
    template <class Value>
    Value raw() {
        Value value{};
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    std::string_view take(std::size_t size) {
        if (size > rest_.size()) throw io::Error{"an index is damaged"};
        const std::string_view taken{rest_.data(), size};
        rest_.remove_prefix(size);
        return taken;
    }

private:
    std::uint64_t any_number() {
        if (const unsigned first = raw<std::uint8_t>(); first < one_byte_numbers) return first;
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t group = raw<std::uint8_t>();
            value |= (group & 0x7F) << shift;
            if (group < 0x80) break;
        }
        return value;
    }

    std::string_view rest_;
};

}  // namespace movetext::pipeline::index
