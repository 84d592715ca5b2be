#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/context.hpp"

// The formats in which tools write games.
namespace movetext::tools {

enum class Format : std::uint8_t { json, jsonl, pgn, pdn, csv, epd, html };

inline constexpr std::pair<std::string_view, Format> format_names[] = {
    {"json", Format::json}, {"jsonl", Format::jsonl}, {"pgn", Format::pgn},   {"pdn", Format::pdn},
    {"csv", Format::csv},   {"epd", Format::epd},     {"html", Format::html},
};

/// The format that an output's name asks for, compressed or not.
std::optional<Format> format_of_path(std::string_view path);

struct CsvOptions {
    std::vector<std::string> columns;
    bool byte_order_mark = false;

    /// Throws UsageError if they were given for another format.
    void check(std::optional<Format> format) const;
};

/// How a format lays out its games.
struct Layout {
    std::string head;
    std::string separator;
    GameWriter write;
    /// Asked for once every game is written, since it may depend on them.
    std::function<std::string()> foot = [] { return std::string{}; };
};

/// Also makes `reading` ask for what the format needs.
Layout layout_of(Format format, const CsvOptions& csv, reader::ReadOptions& reading);

}  // namespace movetext::tools
