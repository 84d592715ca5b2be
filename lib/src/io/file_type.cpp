#include "io/file_type.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/file/names.hpp"
#include "io/output.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

using namespace std::string_view_literals;

struct Telltale {
    std::string_view bytes;
    std::string_view kind;
    std::size_t offset = 0;
};

constexpr std::string_view web_page = "a web page (HTML)";
constexpr std::string_view scid = "a Scid database; export its games as PGN in Scid";
constexpr std::string_view office = "an office document";

// At the start of the text, after white space, in either letter case.
constexpr Telltale text_openings[] = {
    {"<!doctype html", web_page},
    {"<html", web_page},
    {"<head", web_page},
    {"<body", web_page},
    {"<meta ", web_page},
    {"<script", web_page},
    {"<svg", "an SVG image"},
    {"<?xml", "an XML document"},
    {"%PDF-", "a PDF document"},
    {"{\\rtf", "a word processor's document (RTF)"},
    {"version https://git-lfs", "a Git LFS pointer to a file that was not fetched"},
};

// Only what may hold games is worth a name.
constexpr Telltale binary_signatures[] = {
    {"Scid.s", scid},
    {"CCBridge\x15", "an old, compressed CCBridge library; save it again with CCBridge 3"},
    {"\xD0\xCF\x11\xE0", office},
    {"7z\xBC\xAF", "a 7-Zip archive"},
    {"Rar!", "a RAR archive"},
    {"\x04\x22\x4D\x18", "an LZ4 archive"},
    {"ustar", "a tar archive that is damaged, or within an archive", 257},
    {"PK\3\4", "a zip archive within an archive"},
    {"XQ", "an XQF record of an unknown version; save it again with XQStudio"},
};

// Binary files that have no signature.
constexpr std::pair<std::string_view, std::string_view> binary_endings[] = {
    {"cbv cbz 2cbv", "a packed ChessBase database; unpack it with ChessBase or uncbv, and name its .cbh file"},
    {"cbh cbf 2cbh 2cbg cbone", "a ChessBase database in a form that is not read; save it as .cbh or PGN in ChessBase"},
    {"ctg", "a ChessBase opening book, which holds no games"},
    {"si3 sg3 si4 sn4 sg4 si5 sn5 sg5", scid},
    {"wtb", "a WTHOR file of puzzles or of 10 by 10 games; only games on 8 by 8 are read"},
};

constexpr bool is_binary_byte(char c) {
    constexpr char dos_end = 0x1A;
    constexpr char escape = 0x1B;
    return static_cast<unsigned char>(c) < ' ' && !text::is_space(c) && c != dos_end && c != escape;
}

/// About a tenth of random bytes are control characters. A record that a crash filled up with zeros has more,
/// but its games are worth reading.
bool is_binary(std::string_view head) {
    head = head.substr(0, 1024);
    const auto first = std::find_if(head.begin(), head.end(), is_binary_byte);
    const auto count = static_cast<std::size_t>(std::count_if(first, head.end(), is_binary_byte));
    if (count < 2 || count * 25 < head.size()) return false;
    const std::string_view before{head.begin(), first};
    return before.find("\"]") == std::string_view::npos && !before.starts_with("1.");
}

std::string_view binary_kind(std::string_view head, std::string_view name) {
    for (const auto& [endings, kind] : binary_endings) {
        if (has_any_ending(without_compression(name), endings)) return kind;
    }
    for (const auto& [bytes, kind, offset] : binary_signatures) {
        if (head.substr(std::min(offset, head.size())).starts_with(bytes)) return kind;
    }
    if (has_any_ending(name, "jou trn")) return "the names of a WTHOR database; name its .wtb files instead";
    return is_companion(name) ? "a part of a ChessBase database; name its .cbh file instead" : "binary data";
}

std::string_view text_kind(std::string_view head) {
    if (head.starts_with("\uFEFF")) head.remove_prefix(3);
    head = text::trim(head);
    // Browsers note where they saved a page from in a comment.
    while (head.starts_with("<!--") && head.find("-->") != std::string_view::npos) {
        head = text::trim(head.substr(head.find("-->") + 3));
    }
    for (const auto& [opening, kind, offset] : text_openings) {
        if (text::equal_ignoring_case(head.substr(0, opening.size()), opening)) return kind;
    }
    return {};
}

}  // namespace

std::string_view foreign_kind(std::string_view head, std::string_view name) {
    const std::string_view kind = text_kind(head);
    return kind.empty() && is_binary(head) ? binary_kind(head, name) : kind;
}

bool is_markup(std::string_view head) {
    if (head.starts_with("\uFEFF")) head.remove_prefix(3);
    return text::trim(head).starts_with('<') && !text_kind(head).empty();
}

bool may_become_binary(std::string_view head) {
    constexpr std::size_t longest_signature = 20;
    const bool named = head.starts_with("XQ") || head.starts_with("CC") || head.starts_with("PK");
    return head.size() < longest_signature && (named || std::ranges::any_of(head, is_binary_byte));
}

std::string_view foreign_zip_kind(std::string_view head) {
    constexpr std::size_t first_name = 30;
    head.remove_prefix(std::min(first_name, head.size()));
    for (const std::string_view part : {"[Content_Types].xml", "_rels/", "docProps/", "word/", "xl/", "mimetype"}) {
        if (head.starts_with(part)) return office;
    }
    return {};
}

}  // namespace movetext::io
