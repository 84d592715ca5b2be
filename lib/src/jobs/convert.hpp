#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jobs/context.hpp"

namespace movetext::jobs {

enum class Format : std::uint8_t { json, jsonl, pgn, pdn, csv, epd, html };

inline constexpr std::pair<std::string_view, Format> format_names[] = {
    {"json", Format::json}, {"jsonl", Format::jsonl}, {"pgn", Format::pgn},   {"pdn", Format::pdn},
    {"csv", Format::csv},   {"epd", Format::epd},     {"html", Format::html},
};

/// The format that an output's name asks for, compressed or not.
std::optional<Format> format_of_path(std::string_view path);

/// Throws UsageError unless some game has a notation of this name.
void check_notation(const games::Catalog& catalog, const std::string& wanted);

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
    std::string foot;
    GameWriter write;
    std::function<std::string()> appendix;  ///< for what is known only once every game is written
};

/// Also makes `reading` ask for what the format needs.
Layout layout_of(Format format, const CsvOptions& csv, replay::ReadOptions& reading);

struct ConvertOptions {
    std::optional<Format> to;  ///< by default, from the output's name, else JSON
    std::string notation;
    std::vector<std::string> strip;  ///< of "comments", "variations" and "nags"
    bool fens = false;
    bool skip_invalid = false;
    CsvOptions csv;
};

using GameEdit = std::function<void(record::Game&, const pipeline::Origin&)>;

/// Writes every game. `edit`, if given, changes each one first; it is called from several threads at once.
int convert(Context& context, const ConvertOptions& options, const GameEdit& edit = {});

}  // namespace movetext::jobs
