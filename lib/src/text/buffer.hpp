#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <string_view>
#include <vector>

#include "text/short_text.hpp"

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

    [[gnu::always_inline]] void put(char byte) {
        make_room(1);
        *at_++ = byte;
    }
    [[gnu::always_inline]] void put(std::string_view piece) { put_all(piece); }
    template <class... Pieces>
    [[gnu::always_inline]] void put_all(const Pieces&... pieces) {
        make_room((room_for(pieces) + ...));
        char* at = at_;
        ((at = copy(pieces, at)), ...);
        at_ = at;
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
    [[gnu::always_inline]] void make_room(std::size_t more) {
        if (static_cast<std::size_t>(end_ - at_) < more) [[unlikely]] {
            grow(more);
        }
    }
    void grow(std::size_t more);
    [[gnu::always_inline]] static std::size_t room_for(std::string_view piece) { return piece.size(); }
    static std::size_t room_for(ShortText /*piece*/) { return ShortText::room; }
    static char* copy(ShortText piece, char* to) { return piece.write(to); }

    /// Two to eight bytes, as a move has, go in pairs that may overlap. No branch could predict their number.
    [[gnu::always_inline]] static char* copy(std::string_view piece, char* to) {
        const std::size_t last = piece.size() - 2;
        if (last > 6 || __builtin_constant_p(last)) {
            if (!piece.empty()) std::memcpy(to, piece.data(), piece.size());
            return to + piece.size();
        }
        const auto copy_pair = [&](std::size_t at) { std::memcpy(to + at, piece.data() + at, 2); };
        copy_pair(0);
        copy_pair(std::min<std::size_t>(2, last));
        copy_pair(std::min<std::size_t>(4, last));
        copy_pair(last);
        return to + piece.size();
    }

    std::array<char, 8 << 10> first_;
    std::vector<char> larger_;
    char* begin_;
    char* at_;
    char* end_;
};

}  // namespace movetext::text
