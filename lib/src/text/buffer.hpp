#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <string_view>
#include <vector>

namespace movetext::text {

/// Collects the text of one game from many small pieces. Appending to a std::string costs a call for each piece.
class Buffer {
public:
    Buffer() {
        begin_ = at_ = first_.data();
        end_ = begin_ + first_.size();
    }
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    void put(char byte) {
        make_room(1);
        *at_++ = byte;
    }
    [[gnu::always_inline]] void put(std::string_view piece) {
        const std::size_t size = piece.size();
        make_room(size);
        if (size - 1 < 8 && !__builtin_constant_p(size)) {
            put_short(piece.data(), size);
        } else {
            piece.copy(at_, size);
        }
        at_ += size;
    }
    template <class Integer>
    void put_number(Integer number) {
        constexpr std::size_t most_digits = 20;
        make_room(most_digits);
        at_ = std::to_chars(at_, at_ + most_digits, number).ptr;
    }

    std::size_t size() const { return static_cast<std::size_t>(at_ - begin_); }
    char& operator[](std::size_t at) { return begin_[at]; }
    std::string_view view() const { return {begin_, size()}; }
    void clear() { at_ = begin_; }

private:
    void make_room(std::size_t more) {
        if (static_cast<std::size_t>(end_ - at_) < more) [[unlikely]] {
            grow(more);
        }
    }
    void grow(std::size_t more);

    /// One to eight bytes, by copies that may overlap.
    void put_short(const char* bytes, std::size_t size) {
        if (size >= 4) {
            std::memcpy(at_, bytes, 4);
            std::memcpy(at_ + size - 4, bytes + size - 4, 4);
        } else {
            at_[0] = bytes[0];
            at_[size / 2] = bytes[size / 2];
            at_[size - 1] = bytes[size - 1];
        }
    }

    std::array<char, 8 << 10> first_;
    std::vector<char> larger_;
    char* begin_;
    char* at_;
    char* end_;
};

}  // namespace movetext::text
