#include "syntax/word.hpp"

#include <string>

#include "syntax/characters.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {
namespace {

constexpr auto word_enders = [] {
    std::array<bool, 128> ends{};
    for (const char byte : std::string_view{"{}()[];$!?|,* \t\n\v\f\r\x1A"})
        ends[static_cast<unsigned char>(byte)] = true;
    return ends;
}();

text::Character character_at(std::string_view text, std::size_t at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    return byte < 0x80 ? text::Character{byte, 1} : text::first_character(text.substr(at));
}

bool ends_word(char32_t code) {
    return code < 0x80 ? word_enders[code]
                       : is_blank(code) || std::u32string_view{U"！？‼⁇⁉⁈"}.find(code) != std::u32string_view::npos;
}

}  // namespace

void Word::read(std::string_view text, std::size_t begin) {
    begin_ = begin;
    size_ = 0;
    append(text, begin);
}

void Word::append(std::string_view text, std::size_t begin) {
    for (std::size_t at = begin; at < text.size() && !overflows();) {
        const auto [code, size] = character_at(text, at);
        if (at > begin && ends_word(code)) return;
        at += size;
        if (code < 0x80) {
            push(text.substr(at - 1, 1), at);
        } else if (const std::string_view plain = plain_form(code); !plain.empty()) {
            push(plain, at);
        } else if (size > 1) {
            push(text.substr(at - size, size), at);
        } else {
            std::string utf8;
            text::append_utf8(code, utf8);
            push(utf8, at);
        }
    }
}

void Word::append_bytes(std::string_view text, std::size_t end) {
    for (std::size_t at = this->end(); at < end && !overflows(); ++at) push(text.substr(at, 1), at + 1);
}

void Word::push(std::string_view plain, std::size_t end) {
    for (const char byte : plain) {
        bytes_[size_] = byte;
        ends_[size_++] = static_cast<std::uint32_t>(end - begin_);
    }
}

std::size_t Word::skip(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        const auto [code, size] = character_at(text, at);
        if (ends_word(code)) break;
        at += size;
    }
    return at;
}

}  // namespace movetext::syntax
