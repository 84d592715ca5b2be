#include "formats/chessbase/annotations.hpp"

#include <fmt/format.h>

#include "record/commands.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats::chessbase {
namespace {

enum Type : std::uint8_t {
    text_after = 2,
    glyphs = 3,
    squares = 4,
    arrows = 5,
    time_spent = 7,
    white_clock = 22,
    black_clock = 23,
    evaluation = 33,
    time_control = 36,
    text_before = 130,
};

struct Entry {
    record::MoveTree::Id move;
    std::uint32_t type;
    std::string_view data;
};

/// False if an entry's length is impossible.
template <class Visit>
bool for_each_entry(std::string_view record, Visit visit) {
    constexpr std::size_t head = 6;
    for (std::string_view rest = bytes_at(record, annotations_head_bytes); !rest.empty();) {
        const std::size_t size = big_endian(rest, 4, 2);
        if (size < head || size > rest.size()) return false;
        // Moves count from 0, and 0xFFFFFF is the start.
        visit(Entry{(big_endian(rest, 0, 3) + 1) & 0xFFFFFF, byte_at(rest, 3), rest.substr(head, size - head)});
        rest.remove_prefix(size);
    }
    return true;
}

/// ChessBase's font has the diagram mark and the figurines where code pages have other signs. In a code page that has
/// letters there, they are letters within a word.
std::string without_font(std::string_view bytes, std::string_view encoding) {
    const bool unicode = text::is_utf8(bytes);
    const bool is_western = encoding.empty() || encoding.find("1252") != std::string::npos;
    const auto is_letter = [&](std::size_t at) {
        return text::is_letter(static_cast<char>(byte_at(bytes, at))) || byte_at(bytes, at) >= 0xC0;
    };
    const auto in_font = [&](std::size_t at) {
        const bool leads_move = bytes_at(bytes, at, 5).find_first_of("12345678") != std::string::npos;
        return !unicode && (is_western || (encoding.find("125") != std::string::npos &&
                                           (leads_move || (!is_letter(at - 1) && !is_letter(at + 1)))));
    };
    std::string plain;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const std::uint32_t byte = byte_at(bytes, at);
        if (const std::uint32_t figurine = big_endian(bytes, at, 3) - 0xEE80A4; unicode && figurine < 6) {  // U+E024 on
            plain += "KQRBNP"[figurine];
            at += 2;
        } else if (byte - 0xA2 < 6 && in_font(at)) {
            plain += "KQNBRP"[byte - 0xA2];
        } else if (byte == 0x9E && in_font(at)) {
            plain += "[#]";
        } else {
            plain += byte == 0 ? ' ' : bytes[at];
        }
    }
    return plain;
}

/// Each is a colour and then `count` squares, as in "Ge2e4".
std::vector<std::string> coloured_marks(std::string_view data, std::size_t count) {
    std::vector<std::string> marks;
    for (std::size_t at = 0; at + count < data.size(); at += count + 1) {
        const std::uint32_t colour = byte_at(data, at);
        std::string mark = colour == 3 ? "Y" : colour == 4 ? "R" : "G";
        for (std::size_t i = 1; i <= count; ++i) {
            const std::uint32_t square = byte_at(data, at + i) - 1;
            if (square < 64) mark += {static_cast<char>('a' + square / 8), static_cast<char>('1' + square % 8)};
        }
        if (mark.size() == 1 + 2 * count) marks.push_back(std::move(mark));
    }
    return marks;
}

/// Three numbers of two bytes: the value, its kind and the depth. ChessBase shows only centipawns and mates.
std::optional<record::Evaluation> evaluation_in(std::string_view data) {
    const std::uint32_t kind = little_endian(data, 2, 2);
    if (data.size() < 6 || kind > 1) return std::nullopt;
    const int depth = static_cast<std::int16_t>(little_endian(data, 4, 2));
    return record::Evaluation{.mate = kind == 1,
                              .value = static_cast<std::int16_t>(little_endian(data, 0, 2)),
                              .depth = depth > 0 ? std::optional{depth} : std::nullopt};
}

/// As the TimeControl tag has it. Each period is a time and an increment in hundredths of a second, and its moves.
std::string time_control_in(std::string_view data) {
    constexpr std::size_t period_bytes = 11;
    constexpr std::uint32_t rest_of_game = 1000;
    std::vector<std::string> periods;
    for (std::size_t at = 0; at < 3 * period_bytes && at + period_bytes <= data.size(); at += period_bytes) {
        const std::uint32_t time = big_endian(data, at, 4);
        const std::uint32_t increment = big_endian(data, at + 4, 4);
        const std::uint32_t moves = big_endian(data, at + 8, 2);
        if (time == 0 && increment == 0) break;
        std::string& period = periods.emplace_back(moves > 0 && moves < rest_of_game ? fmt::format("{}/", moves) : "");
        period += fmt::format("{}", time / 100.0);
        if (increment > 0) period += fmt::format("+{}", increment / 100.0);
    }
    return text::join(periods, ":");
}

void add_entry(const Entry& entry, Decoding& decoding, record::Game& game) {
    using Place = record::MoveTree::Place;
    const auto& [move, type, data] = entry;
    record::Commentary commands;
    switch (type) {
        case text_after:
        case text_before:
            return decoding.add_comment(game, move,
                                        decoding.text_in(without_font(bytes_at(data, 2), decoding.encoding)),
                                        type == text_before ? Place::before : Place::after);
        case glyphs:
            for (std::size_t at = 0; at < std::min<std::size_t>(data.size(), 3); ++at) {
                if (data[at] != 0)
                    decoding.tree.annotate(move, Place::glyph, {{}, record::Node::Kind::glyph, byte_at(data, at)});
            }
            return;
        case squares: commands.squares = coloured_marks(data, 1); break;
        case arrows: commands.arrows = coloured_marks(data, 2); break;
        case evaluation: commands.evaluation = evaluation_in(data); break;
        case time_control:
            if (const std::string periods = time_control_in(data); !periods.empty())
                game.set_tag("TimeControl", periods);
            return;
        case time_spent:
            commands.elapsed =
                std::int64_t{1000} * (3600 * byte_at(data, 0) + 60 * byte_at(data, 1) + byte_at(data, 2));
            break;
        case white_clock:
        case black_clock: {
            const std::int64_t hundredths = big_endian(data, 0, 4);
            const std::int64_t seconds = hundredths / 100;
            if (move == record::MoveTree::start) {
                return game.set_tag(type == white_clock ? "WhiteClock" : "BlackClock",
                                    fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60));
            }
            commands.clock = 10 * hundredths;
            break;
        }
        default: return;
    }
    for (const std::string& comment : record::join_commands(commands)) decoding.add_comment(game, move, comment);
}

}  // namespace

bool add_annotations(std::string_view record, std::uint32_t verdict, Decoding& decoding, record::Game& game) {
    if (record.empty() && verdict == 0) return true;
    const record::MoveTree::Id end = decoding.tree.end_of_line();
    const char glyph = static_cast<char>(verdict);
    bool has_verdict = false;
    const bool sound = for_each_entry(record, [&](Entry entry) {
        if (entry.move > decoding.tree.last_added()) entry.move = end;  // its move is gone, but its words are kept
        has_verdict |= entry.move == end && entry.type == glyphs && entry.data.find(glyph) < 3;
        add_entry(entry, decoding, game);
    });
    if (!has_verdict) add_entry({end, glyphs, {&glyph, 1}}, decoding, game);
    return sound;
}

std::string prose_in(std::string_view record) {
    std::string prose;
    for_each_entry(record, [&](const Entry& entry) {
        if (entry.type == text_after || entry.type == text_before)
            (prose += without_font(bytes_at(entry.data, 2), "Windows-1250")) += '\n';
    });
    return prose;
}

std::size_t count_left_out(std::string_view record) {
    std::size_t count = 0;
    for_each_entry(record, [&](const Entry& entry) {
        constexpr Type carried[] = {text_after,  glyphs,      squares,      arrows,     time_spent,
                                    white_clock, black_clock, time_control, text_before};
        const bool is_carried = entry.type == evaluation ? evaluation_in(entry.data).has_value()
                                                         : std::ranges::find(carried, entry.type) != std::end(carried);
        if (!is_carried) ++count;
    });
    return count;
}

}  // namespace movetext::formats::chessbase
