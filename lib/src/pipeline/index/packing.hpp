#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <functional>
#include <numeric>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "io/error.hpp"

// The two ways in which an index holds values. A packed number has seven bits in each byte, the lowest first; a text
// or a list follows its size; and a struct names its members in `fields`. A column has numbers of one width, so that
// any of them can be read alone.
namespace movetext::pipeline::index {

static_assert(std::endian::native == std::endian::little);

[[noreturn, gnu::noinline]] inline void refuse_as_damaged() {
    throw io::Error{"is damaged"};
}

/// Throws io::Error unless what was read is sound.
inline void require(bool sound) {
    if (!sound) [[unlikely]]
        refuse_as_damaged();
}

struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    void fields(auto& each) { each(offset, size); }
};

struct Column {
    std::uint64_t offset = 0;
    std::uint64_t count = 0;
    std::uint8_t width = 1;

    void fields(auto& each) { each(offset, count, width); }
};

/// Texts by their numbers. Each begins where its entry in `starts` says, and ends where the next begins.
struct Texts {
    std::uint64_t offset = 0;
    Column starts;

    std::uint64_t count() const { return std::max<std::uint64_t>(starts.count, 1) - 1; }
    void fields(auto& each) { each(offset, starts); }
};

/// Numbers of one width in memory. Seven more bytes can be read after the last.
class Numbers {
public:
    Numbers() = default;
    Numbers(std::string_view bytes, std::size_t width)
        : bytes_{bytes.data()}, size_{bytes.size() / width}, width_{width}, mask_{UINT64_MAX >> (64 - 8 * width)} {}

    std::size_t size() const { return size_; }
    const char* data() const { return bytes_; }
    std::uint64_t operator[](std::size_t at) const {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes_ + at * width_, sizeof word);
        return word & mask_;
    }

private:
    const char* bytes_ = nullptr;
    std::size_t size_ = 0;
    std::size_t width_ = 1;
    std::uint64_t mask_ = 0;
};

/// Texts in memory.
class TextList {
public:
    TextList() = default;
    TextList(std::string_view bytes, Numbers starts) : bytes_{bytes}, starts_{starts} {}

    std::size_t size() const { return std::max<std::size_t>(starts_.size(), 1) - 1; }
    /// Throws io::Error if there is no such text.
    std::string_view operator[](std::uint64_t at) const {
        require(at < size() && starts_[at] <= starts_[at + 1] && starts_[at + 1] <= bytes_.size());
        return {bytes_.data() + starts_[at], starts_[at + 1] - starts_[at]};
    }

private:
    std::string_view bytes_;
    Numbers starts_;
};

constexpr std::uint8_t width_for(std::uint64_t highest) {
    return static_cast<std::uint8_t>((std::bit_width(highest | 1U) + 7) / 8);
}

class Packer {
public:
    std::string bytes;

    void operator()(const auto&... values) { (put(values), ...); }

    /// Gives the place after it, and may write a byte there too.
    static char* put_number(std::uint64_t number, char* out) {
        for (; number >= 1U << 14; number >>= 7) *out++ = static_cast<char>(number | 0x80);
        // No branch could predict whether one byte is left or two.
        const std::uint64_t more = number >= 0x80 ? 1 : 0;
        out[0] = static_cast<char>(number | more << 7);
        out[1] = static_cast<char>(number >> 7);
        return out + 1 + more;
    }

    Extent add(std::string_view more) {
        bytes += more;
        return {bytes.size() - more.size(), more.size()};
    }

    /// Adds `count` numbers, of which `number_at` gives each.
    Column add_column(std::size_t count, std::uint8_t width, auto number_at) {
        const Column column{bytes.size(), count, width};
        bytes.resize(column.offset + count * width + sizeof(std::uint64_t));
        char* const begin = bytes.data() + column.offset;
        for (std::size_t at = 0; at < count; ++at) {
            const std::uint64_t number = number_at(at);
            std::memcpy(begin + at * width, &number, sizeof number);
        }
        bytes.resize(column.offset + count * width);
        return column;
    }

    template <class Number>
    Column add_column(const std::vector<Number>& numbers) {
        const std::uint8_t width = width_for(std::reduce(numbers.begin(), numbers.end(), Number{}, std::bit_or{}));
        return add_column(numbers.size(), width, [&](std::size_t at) { return numbers[at]; });
    }

    /// Adds `count` texts, of which `write` packs each here.
    Texts add_texts(std::size_t count, auto write) {
        const std::size_t offset = bytes.size();
        std::vector<std::uint64_t> starts{0};
        for (std::size_t at = 0; at < count; ++at) {
            write(at);
            starts.push_back(bytes.size() - offset);
        }
        return {offset, add_column(starts)};
    }

private:
    template <class Value>
    void put(const Value& value) {
        if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
            std::array<char, 12> digits{};
            bytes.append(digits.data(), put_number(static_cast<std::uint64_t>(value), digits.data()));
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            put(value.size());
            bytes += value;
        } else if constexpr (requires { value.size(); }) {
            put(value.size());
            for (const auto& item : value) put(item);
        } else {
            // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): `fields` serves both ways, and this one only reads
            const_cast<Value&>(value).fields(*this);
        }
    }
};

std::string packed(const auto&... values) {
    Packer out;
    out(values...);
    return std::move(out.bytes);
}

/// Throws io::Error where the bytes end too soon.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_{bytes} {}

    void operator()(auto&... values) { (get(values), ...); }
    bool empty() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(!rest_.empty() && shift < 64);
            const std::uint64_t group = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            value |= (group & 0x7F) << shift;
            if (group < 0x80) return value;
        }
    }

private:
    template <class Value>
    void get(Value& value) {
        if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
            value = static_cast<Value>(number());
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            const std::uint64_t size = number();
            require(size <= rest_.size());
            value = rest_.substr(0, size);
            rest_.remove_prefix(size);
        } else if constexpr (requires { value.emplace_back(); }) {
            for (std::uint64_t count = number(); count > 0; --count) get(value.emplace_back());
        } else if constexpr (requires { value.size(); }) {
            require(number() == value.size());
            for (auto& item : value) get(item);
        } else {
            value.fields(*this);
        }
    }

    std::string_view rest_;
};

template <class Value>
Value unpacked(std::string_view bytes) {
    Value value{};
    Unpacker{bytes}(value);
    return value;
}

}  // namespace movetext::pipeline::index
