#include "formats/chessbase/game.hpp"

#include <fmt/format.h>

#include "formats/binary/frames.hpp"
#include "formats/chessbase/annotations.hpp"
#include "formats/chessbase/moves.hpp"
#include "text/strings.hpp"

namespace movetext::formats::chessbase {
namespace {

std::string_view or_unknown(std::string_view words) {
    return words.empty() ? "?" : words;
}

std::string full_name(std::string last_name, const std::string& first_name) {
    return last_name.append(last_name.empty() || first_name.empty() ? "" : ", ").append(first_name);
}

std::string date_of(std::uint32_t packed) {
    std::string date = "????.??.??";
    const auto put = [&](std::uint32_t value, std::size_t begin, std::size_t end) {
        for (const bool known = value != 0; known && end > begin; value /= 10)
            date[--end] = static_cast<char>('0' + value % 10);
    };
    put(packed >> 9 & 0xFFF, 0, 4);
    put(packed >> 5 & 15, 5, 7);
    put(packed & 31, 8, 10);
    return date;
}

std::string round_of(std::uint32_t round, std::uint32_t part) {
    return round == 0 ? "?" : part == 0 ? std::to_string(round) : fmt::format("{}.{}", round, part);
}

/// A line of analysis has a glyph in place of a result. Zero is none.
std::uint32_t verdict_in(std::string_view header) {
    return byte_at(header, 27) == 3 ? byte_at(header, 28) : 0;
}

void add_figures(std::string_view header, record::Game& game) {
    constexpr std::string_view results[] = {"0-1", "1/2-1/2", "1-0", "*", "0-1", "1/2-1/2", "1-0", "0-0"};
    const std::uint32_t result = byte_at(header, 27);
    add_result(game, result < std::size(results) ? results[result] : "*");
    if (result >= 4 && result <= 6) add_tag(game, "Termination", "forfeit");
    if (const std::uint32_t rating = big_endian(header, 31, 2)) add_tag(game, "WhiteElo", std::to_string(rating));
    if (const std::uint32_t rating = big_endian(header, 33, 2)) add_tag(game, "BlackElo", std::to_string(rating));
    if (const std::uint32_t eco = (big_endian(header, 35, 2) >> 7) - 1; eco < 500) {
        const char code[] = {static_cast<char>('A' + eco / 100), static_cast<char>('0' + eco / 10 % 10),
                             static_cast<char>('0' + eco % 10)};
        add_tag(game, "ECO", {code, sizeof code});
    }
}

}  // namespace

std::array<std::string_view, 11> names_in(NameRecords records) {
    const auto field = [&](std::size_t record, std::size_t offset, std::size_t size) {
        return text::trim(up_to_zero(bytes_at(records[record], offset, size)));
    };
    return {field(0, 0, 30), field(0, 30, 20), field(1, 0, 30),  field(1, 30, 20), field(2, 0, 40), field(2, 40, 30),
            field(3, 0, 45), field(4, 0, 25),  field(4, 25, 16), field(5, 0, 45),  field(6, 0, 45)};
}

void decode_game(Decoding& decoding, record::Game& game) {
    const auto parts = parts_of<11>(game.source);
    const auto [header, white, black, tournament, annotator, source, white_team, black_team, moves, annotations,
                fault] = parts;
    const auto name = [&, names = names_in(std::span{parts}.subspan<1, 7>())](std::size_t index) {
        return decoding.text_in(names[index]);
    };
    game.variant = decoding.catalog.find("chess");
    add_tag(game, "Event", or_unknown(name(4)));
    add_tag(game, "Site", or_unknown(name(5)));
    add_tag(game, "Date", date_of(big_endian(header, 24, 3)));
    add_tag(game, "Round", round_of(byte_at(header, 29), byte_at(header, 30)));
    add_tag(game, "White", or_unknown(full_name(name(0), name(1))));
    add_tag(game, "Black", or_unknown(full_name(name(2), name(3))));
    add_figures(header, game);
    add_tag(game, "WhiteTeam", name(9));
    add_tag(game, "BlackTeam", name(10));
    add_tag(game, "Annotator", name(6));
    if (const std::uint32_t date = little_endian(tournament, 70, 3) & 0x1FFFFF)
        add_tag(game, "EventDate", date_of(date));
    add_tag(game, "SourceTitle", name(7));
    add_tag(game, "Source", name(8));
    // A source without a name is only the day on which the game was typed in.
    if (const std::uint32_t date = little_endian(source, 41, 3) & 0x1FFFFF; date != 0 && !(name(7) + name(8)).empty())
        add_tag(game, "SourceDate", date_of(date));

    add_moves(moves, decoding, game);
    const bool sound = add_annotations(annotations, verdict_in(header), decoding, game);
    if (!sound || !fault.empty()) {
        const text::Span end{game.source.size(), game.source.size()};
        decoding.tree.add(
            decoding.tree.end_of_line(),
            decoding.unreadable(game, end, std::string{fault.empty() ? "the annotations are damaged" : fault}));
    }
}

}  // namespace movetext::formats::chessbase
