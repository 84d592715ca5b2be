#include "io/encoding/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "io/compress/codec.hpp"
#include "io/encoding/chinese.hpp"
#include "io/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::io {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
    std::string_view name;
    std::string_view mark;
};

// UTF-32LE's mark begins with UTF-16LE's, so it is tried first.
constexpr std::array<WideEncoding, 4> wide_encodings{{
    {"UTF-32LE", "\xFF\xFE\0\0"sv},
    {"UTF-32BE", "\0\0\xFE\xFF"sv},
    {"UTF-16LE", "\xFF\xFE"},
    {"UTF-16BE", "\xFE\xFF"},
}};

class Converter {
public:
    Converter(const std::string& from, const std::string& to) : state_{::iconv_open(to.c_str(), from.c_str())} {
        if (reinterpret_cast<std::intptr_t>(state_) == -1) {
            throw Error{fmt::format("the encoding '{}' is unknown", from == "UTF-8" ? to : from)};
        }
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { ::iconv_close(state_); }

    /// Stops at the end of either buffer, before an unfinished character, or with a fault at an impossible one.
    Progress convert(std::string_view input, std::span<char> room) {
        if (input.empty()) return {.complete = true};
        char* in = const_cast<char*>(input.data());
        char* out = room.data();
        std::size_t in_left = input.size();
        std::size_t out_left = room.size();
        const bool stopped = ::iconv(state_, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
        return {.used = input.size() - in_left,
                .made = room.size() - out_left,
                .complete = true,
                .fault = stopped && errno == EILSEQ ? "no such character" : nullptr};
    }

private:
    iconv_t state_;
};

class TextDecoder final : public Decoder {
public:
    TextDecoder(const std::string& encoding, std::shared_ptr<std::optional<Loss>> loss)
        : converter_{encoding, "UTF-8"},
          unit_{std::max<std::size_t>(byte_order_mark(encoding).size(), 1)},
          encoding_{encoding},
          loss_{std::move(loss)} {}

    // One bad byte in a comment must not cost the games after it.
    Progress decode(std::string_view input, std::span<char> room) override {
        Progress progress = converter_.convert(input, room.first(room.size() - lost_character.size()));
        if (std::exchange(progress.fault, nullptr)) {
            if (!*loss_) *loss_ = Loss{made_ + progress.made, encoding_};
            progress.made += lost_character.copy(&room[progress.made], lost_character.size());
            progress.used = std::min(progress.used + unit_, input.size());
        }
        made_ += progress.made;
        return progress;
    }

private:
    Converter converter_;
    std::size_t unit_;
    std::string encoding_;
    std::shared_ptr<std::optional<Loss>> loss_;
    std::uint64_t made_ = 0;
};

/// Unmarked UTF-16 shows by its ASCII characters, each of which has a zero byte on the same side.
std::string_view unmarked_utf16(std::string_view head) {
    const auto is_text = [](char c) { return text::is_space(c) || (c >= ' ' && c <= '~'); };
    head = head.substr(0, 512);
    if (head.find('\0') == std::string_view::npos) return {};
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
        if (head[i] == 0 && head[i + 1] == 0) return {};
        if (is_text(head[i]) && head[i + 1] == 0) ++little;
        if (head[i] == 0 && is_text(head[i + 1])) ++big;
    }
    if (std::max(little, big) <= head.size() / 8) return {};
    return little > big ? "UTF-16LE" : "UTF-16BE";
}

std::string_view wide_encoding(std::string_view head) {
    for (const WideEncoding& encoding : wide_encodings) {
        if (head.starts_with(encoding.mark)) return encoding.name;
    }
    return unmarked_utf16(head);
}

}  // namespace

bool is_known_encoding(const std::string& name) {
    try {
        const std::string encoding = choose_encoding("", name);
        if (!encoding.empty()) Converter{encoding, "UTF-8"};
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::string choose_encoding(std::string_view head, const std::string& asked) {
    const std::string_view wide = wide_encoding(head);
    if (asked.empty()) return std::string{wide.empty() ? chinese_encoding(head) : wide};

    std::string name = text::lower_case(asked);
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    if (name == "utf8") return "";
    if (name == "utf16") return wide == "UTF-16BE" ? "UTF-16BE" : "UTF-16LE";
    if (name == "utf32") return wide == "UTF-32BE" ? "UTF-32BE" : "UTF-32LE";
    if (name == "gbk" || name == "gb2312") return std::string{gbk};
    if (name == "big5") return std::string{big5};
    for (const WideEncoding& encoding : wide_encodings) {
        if (name == "utf" + text::lower_case(encoding.name.substr(4))) return std::string{encoding.name};
    }
    return asked;
}

std::string_view byte_order_mark(std::string_view encoding) {
    for (const WideEncoding& wide : wide_encodings) {
        if (wide.name == encoding) return wide.mark;
    }
    return {};
}

std::unique_ptr<Source> utf8_source(std::unique_ptr<Source> source, const std::string& encoding,
                                    std::shared_ptr<std::optional<Loss>> loss) {
    return decoded_source(std::move(source), std::make_unique<TextDecoder>(encoding, std::move(loss)),
                          encoding + " text");
}

std::string encode(std::string_view utf8, const std::string& encoding) {
    if (encoding.empty()) return std::string{utf8};
    Converter converter{"UTF-8", encoding};
    std::string bytes;
    std::array<char, 4096> room{};
    while (!utf8.empty()) {
        const Progress progress = converter.convert(utf8, room);
        bytes.append(room.data(), progress.made);
        utf8.remove_prefix(progress.used);
        if (progress.fault || progress.used == 0) {
            const auto code = static_cast<std::uint32_t>(text::first_character(utf8).code);
            throw Error{fmt::format("{} has no character U+{:04X}", encoding, code)};
        }
    }
    return bytes;
}

}  // namespace movetext::io
