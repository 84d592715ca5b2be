#include "query/people/names.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

/// What is no UTF-8 stays as it is.
std::string mapped(std::string_view utf8, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &bytes,
                                   static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, &std::free};
    return size < 0 ? std::string{utf8}
                    : std::string{reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

}  // namespace

std::string as_it_looks(std::string_view utf8) {
    const std::string plain =
        text::is_ascii(utf8) ? std::string{utf8} : mapped(utf8, UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    const auto words = text::words(plain);
    return text::join({words.begin(), words.end()}, " ");
}

std::string folded(std::string_view utf8) {
    if (text::is_ascii(utf8)) return text::lower_case(utf8);
    std::string plain = text::lower_case(mapped(utf8, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK));
    // Unicode does not take these apart.
    constexpr std::pair<std::string_view, std::string_view> struck[] = {
        {"ø", "o"}, {"ł", "l"}, {"đ", "d"}, {"ð", "d"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}, {"þ", "th"}};
    for (const auto& [letter, simple] : struck) {
        for (std::size_t at = 0; (at = plain.find(letter, at)) != std::string::npos;)
            plain.replace(at, letter.size(), simple);
    }
    return plain;
}

}  // namespace movetext::query
