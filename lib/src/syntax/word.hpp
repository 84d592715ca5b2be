#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace movetext::syntax {

/// A run of characters with typographic forms made plain, which remembers where each came from.
class Word {
public:
    /// Enough for the longest transcript of joined squares. Only this much of a word is kept.
    static constexpr std::size_t capacity = 192;

    /// Reads from `begin` up to a blank or punctuation; the first character is taken whatever it is.
    void read(std::string_view text, std::size_t begin);
    /// Adds the word that starts at `begin`, as if nothing stood in between.
    void append(std::string_view text, std::size_t begin);
    /// Adds these bytes as they are.
    void append_bytes(std::string_view text, std::size_t end);
    void shorten(std::size_t size) { size_ = size; }

    std::string_view plain() const { return {bytes_.data(), size_}; }
    /// The offset in the text after the first `size` bytes of plain().
    std::size_t end_of(std::size_t size) const { return begin_ + ends_[size - 1]; }
    std::size_t end() const { return end_of(size_); }
    /// Whether there is more of it than was kept.
    bool overflows() const { return size_ + 4 > capacity; }

    /// Where a word of any length that goes on at `at` ends.
    static std::size_t skip(std::string_view text, std::size_t at);

private:
    void push(std::string_view plain, std::size_t end);

    std::size_t begin_ = 0;
    std::size_t size_ = 0;
    std::array<char, capacity> bytes_;
    std::array<std::uint32_t, capacity> ends_;
};

}  // namespace movetext::syntax
