#include "query/people/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

using Words = std::vector<std::string_view>;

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

}  // namespace

std::string folded(std::string_view utf8) {
    if (text::is_ascii(utf8)) return text::lower_case(utf8);
    constexpr int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &bytes,
                                   static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, &std::free};
    if (size < 0) return text::lower_case(utf8);
    std::string plain{reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
    // Unicode does not take these apart.
    constexpr std::pair<std::string_view, std::string_view> struck[] = {
        {"ø", "o"}, {"ł", "l"}, {"đ", "d"}, {"ð", "d"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}, {"þ", "th"}};
    for (const auto& [letter, simple] : struck) {
        for (std::size_t at = 0; (at = plain.find(letter, at)) != std::string::npos;)
            plain.replace(at, letter.size(), simple);
    }
    return plain;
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
    for (std::size_t i = 1; i + 1 < words.size(); ++i) middle += initial_of(words[i]);
    const auto [lower, higher] = std::minmax(words.front(), words.back());
    core.append(initial_of(lower)).append(".").append(initial_of(higher));
    if (!is_initial(lower)) one = lower;
    if (!is_initial(higher)) other = higher;
}

bool LooseName::agrees_with(const LooseName& name) const {
    const auto fits = [](const std::string& a, const std::string& b) { return a == b || a.empty() || b.empty(); };
    const auto paired_with = [&](const std::string& a, const std::string& b) {
        return fits(one, a) && fits(other, b) && ((one == a && !a.empty()) || (other == b && !b.empty()));
    };
    const bool same_words = one == name.one && other == name.other;
    return core == name.core && fits(middle, name.middle) &&
           (same_words || paired_with(name.one, name.other) || paired_with(name.other, name.one));
}

}  // namespace movetext::query
