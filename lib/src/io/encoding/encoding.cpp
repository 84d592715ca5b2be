#include "io/encoding/encoding.hpp"

#include <fmt/format.h>
#include <uchardet/uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include "io/error.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::io {

using namespace std::string_view_literals;

Converter::Converter(const std::string& from, const std::string& to)
    : state_{::iconv_open(to.c_str(), from.c_str())},
      unit_{from.starts_with("UTF-16")   ? 2U
            : from.starts_with("UTF-32") ? 4U
                                         : 1U} {
    if (reinterpret_cast<std::intptr_t>(state_) == -1)
        throw Error{fmt::format("the encoding '{}' is unknown", from == "UTF-8" ? to : from)};
}

bool Converter::convert(std::string_view& input, bool whole, std::string_view substitute, std::string& out) {
    const auto run = [&](char** in, std::size_t* in_left) {
        std::array<char, 1024> room;  // small, since each fault costs time in proportion to it
        char* end = room.data();
        std::size_t out_left = room.size();
        const int failure = ::iconv(state_, in, in_left, &end, &out_left) == static_cast<std::size_t>(-1) ? errno : 0;
        out.append(room.data(), end);
        return failure;
    };
    bool sound = true;
    while (!input.empty()) {
        char* in = const_cast<char*>(input.data());
        std::size_t left = input.size();
        const int failure = run(&in, &left);
        input.remove_prefix(input.size() - left);
        if (failure == EINVAL && !whole) break;
        if (failure == 0 || failure == E2BIG) continue;
        sound = false;
        out += substitute;
        input.remove_prefix(std::min(unit_, left));
    }
    if (whole) run(nullptr, nullptr);  // a Hebrew letter is held back in case a vowel sign follows
    return sound;
}

std::optional<std::string> encode(std::string_view utf8, const std::string& encoding) {
    std::string text{utf8};
    const bool extends_ascii =
        text::equal_ignoring_case(encoding.substr(0, 11), "Windows-125") || encoding.starts_with("ISO-8859");
    if (encoding.empty() || (extends_ascii && text::is_ascii(text))) return text;
    for (std::size_t at = 0; !encoding.starts_with("UTF") && (at = text.find(lost_character, at)) < text.size();)
        text.replace(at, lost_character.size(), "?");
    std::string bytes;
    return Converter{"UTF-8", encoding}.convert(utf8 = text, true, "", bytes) ? std::optional{bytes} : std::nullopt;
}

std::string_view wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    return bytes.starts_with("\xFF\xFE") ? "UTF-16LE" : bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : "";
}

std::string iconv_name(const std::string& name, std::string_view head) {
    std::string plain = text::lower_case(name);
    std::erase_if(plain, [](char c) { return c == '-' || c == '_'; });
    const bool big_endian = wide_encoding(head).ends_with("BE") || head.starts_with('\0');
    if (plain == "utf8") return "";
    if (plain == "ucs2" || plain == "unicode") plain = "utf16";
    if (plain.starts_with("utf16") || plain.starts_with("utf32"))
        return "UTF-" + plain.substr(3, 2) + (plain.ends_with("be") || (plain.size() == 5 && big_endian) ? "BE" : "LE");
    // Real files need the supersets.
    return plain == "gbk" || plain == "gb2312" ? "GB18030" : plain == "big5" ? "CP950" : name;
}

bool is_mostly_utf8(std::string_view bytes) {
    std::size_t sequences = 0;
    std::size_t strays = 0;
    for (std::size_t at = 0;
         (at = text::find_first(bytes, at, [](text::Block block) { return block; })) < bytes.size();) {
        const std::size_t size = text::first_character(bytes.substr(at)).size;
        ++(size > 1 ? sequences : strays);
        at += size;
    }
    return sequences >= 3 * strays;
}

void EncodingSample::add(std::string_view bytes) {
    for (std::size_t at = 0; !is_full() && at < bytes.size();) {
        const std::size_t accent = at + text::ascii_prefix(bytes.substr(at));
        if (accent == bytes.size()) return;
        at = bytes.substr(0, accent).find_last_of("\r\n") + 1;
        const std::string_view line = bytes.substr(at, text::find_line_end(bytes, accent) - at);
        if (!is_mostly_utf8(line)) lines_.append(line.substr(0, 64 << 10)) += '\n';
        at += line.size() + 1;
    }
}

EncodingSample::Verdict EncodingSample::verdict() const {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector{uchardet_new(), uchardet_delete};
    uchardet_handle_data(detector.get(), lines_.data(), lines_.size());
    uchardet_data_end(detector.get());
    const std::string name = iconv_name(uchardet_get_charset(detector.get()));
    const auto letters = std::ranges::count_if(lines_, [](char byte) { return (byte & 0x80) != 0; });

    // uchardet judges by language, so a few Western names such as Muñoz or Besançon pass for one of these.
    constexpr std::string_view lookalikes[] = {"ISO-8859-3",   "ISO-8859-4",   "ISO-8859-9", "ISO-8859-10",
                                               "ISO-8859-13",  "ISO-8859-16",  "IBM852",     "MAC-CENTRALEUROPE",
                                               "WINDOWS-1257", "WINDOWS-1258", "VISCII"};
    const bool is_western = name.empty() || name.starts_with("UTF") || name == "ISO-8859-1" || name == "ISO-8859-15" ||
                            (letters < 200 && std::ranges::count(lookalikes, name) > 0);
    const auto read_as = [&](std::string_view encoding) {
        std::string utf8;
        std::string_view bytes = lines_;
        Converter{std::string{encoding}, "UTF-8"}.convert(bytes, true, lost_character, utf8);
        return utf8;
    };
    if (is_western || read_as(name) == read_as(western)) return {std::string{western}};
    return {name, letters < 12};
}

}  // namespace movetext::io
