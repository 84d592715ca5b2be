#include "query/names.hpp"

#include <utf8proc.h>
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <memory>
#include <vector>

#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

using Words = std::vector<std::string_view>;

// A sketch holds the first word, the last word, and the initials between them. Each is 0 if it is not written out.
constexpr unsigned word_bits = 13;
constexpr unsigned middle_bits = 6;

struct Sketch {
    std::uint32_t one : word_bits;
    std::uint32_t other : word_bits;
    std::uint32_t middle : middle_bits;
};

std::uint32_t short_hash(std::string_view word, unsigned bits) {
    return static_cast<std::uint32_t>(1 + XXH3_64bits(word.data(), word.size()) % ((1U << bits) - 1));
}

std::string_view initial_of(std::string_view word) {
    return word.substr(0, text::first_character(word).size);
}

bool is_initial(std::string_view word) {
    return initial_of(word).size() == word.size();
}

/// Given names first, with spaces for all punctuation.
std::string in_spoken_order(std::string name) {
    std::erase(name, '\'');
    if (const std::size_t comma = name.find(','); comma != std::string::npos) {
        name += ' ';
        std::rotate(name.begin(), name.begin() + static_cast<std::ptrdiff_t>(comma), name.end());
    }
    const auto parts_words = [](char byte) {
        return static_cast<unsigned char>(byte) < 0x80 && !text::is_letter(byte) && !text::is_digit(byte) &&
               byte != '_';
    };
    std::replace_if(name.begin(), name.end(), parts_words, ' ');
    return name;
}

Sketch sketch_of(std::string_view one, std::string_view other, std::string_view middle) {
    const auto of_word = [](std::string_view word) { return is_initial(word) ? 0 : short_hash(word, word_bits); };
    return {of_word(one), of_word(other), middle.empty() ? 0 : short_hash(middle, middle_bits)};
}

}  // namespace

std::string folded(std::string_view utf8) {
    if (text::is_ascii(utf8)) return text::lower_case(utf8);
    constexpr int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &bytes,
                                   static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, &std::free};
    if (size < 0) return text::lower_case(utf8);
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

LooseName::LooseName(std::string_view utf8) {
    const std::string name = in_spoken_order(folded(utf8));
    Words words;
    for (const std::string_view word : text::words(name)) {
        if (std::any_of(word.begin(), word.end(), text::is_digit)) {
            core.append(word) += ' ';
        } else {
            words.push_back(word);
        }
    }
    const auto last_whole = std::find_if_not(words.rbegin(), words.rend(), is_initial);
    if (words.size() < 2 || last_whole == words.rend()) {
        for (const std::string_view word : words) core += word;
        return;
    }
    std::rotate(words.begin(), last_whole.base(), words.end());  // "Fischer R J"
    std::string middle;
    for (std::size_t i = 1; i + 1 < words.size(); ++i) middle += initial_of(words[i]);
    const auto [one, other] = std::minmax(words.front(), words.back());
    core.append(initial_of(one)).append(".").append(initial_of(other));
    sketch = std::bit_cast<std::uint32_t>(sketch_of(one, other, middle));
}

bool sketches_agree(std::uint32_t one, std::uint32_t other) {
    const auto a = std::bit_cast<Sketch>(one);
    const auto b = std::bit_cast<Sketch>(other);
    const auto fits = [](std::uint32_t x, std::uint32_t y) { return x == y || x == 0 || y == 0; };
    const auto paired_with = [&](std::uint32_t x, std::uint32_t y) {
        return fits(a.one, x) && fits(a.other, y) && ((a.one == x && x != 0) || (a.other == y && y != 0));
    };
    return one == other || (fits(a.middle, b.middle) && (paired_with(b.one, b.other) || paired_with(b.other, b.one)));
}

}  // namespace movetext::query
