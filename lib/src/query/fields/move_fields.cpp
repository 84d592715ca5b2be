// The rows of the table of fields that describe a half-move and the position after it.
#include <fmt/format.h>

#include <cmath>

#include "query/fields/fields.hpp"
#include "query/fields/mirror.hpp"
#include "query/fields/moment.hpp"
#include "query/fields/readings.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

using games::MoveDetails;

games::Position& board_of(const Subject& subject) {
    return subject.walker->position();
}

/// The field has no value where no move led to the position.
template <Value (*get)(const Subject&)>
Value after_move(const Subject& subject) {
    return subject.moment->ply != nullptr ? get(subject) : Value{};
}

const MoveDetails& details_of(const Subject& subject) {
    auto& details = subject.moment->details;
    return details ? *details : details.emplace(board_of(subject).last_details());
}

Value side_word(const Subject& subject, games::Side side) {
    return std::string{(side == games::Side::white) != subject.mirrored ? "white" : "black"};
}

Value mover(const Subject& subject) {
    return side_word(subject, subject.moment->ply->side);
}

Value on_board(const Subject& subject, std::string_view word) {
    return subject.mirrored ? mirrored_word(board_of(subject).layout(), word) : std::string{word};
}

Value written_move(const Subject& subject) {
    return on_board(subject, subject.walker->spell(subject.notation));
}

Value coordinate_move(const Subject& subject) {
    return on_board(subject, subject.walker->spell(games::Notation::coordinates));
}

template <games::Cell MoveDetails::*end>
Value square_name(const Subject& subject) {
    const games::Cell cell = details_of(subject).*end;
    return cell == games::no_cell ? std::string{} : on_board(subject, board_of(subject).layout().name(cell));
}

template <char MoveDetails::*man>
Value man_letter(const Subject& subject) {
    const char letter = details_of(subject).*man;
    return std::string(letter != 0 ? 1 : 0, letter);
}

template <games::Signs sign>
Value has_sign(const Subject& subject) {
    return subject.moment->ply != nullptr && (subject.moment->ply->signs() & sign) != 0;
}

bool ends_in(const Subject& subject, std::string_view name) {
    // Only the last move of a line can leave no move, and most are seen not to be the last without generating any.
    if (const record::Ply* ply = subject.moment->ply; ply != nullptr) {
        const record::Node* next = next_move(subject.game, *ply);
        if (next != nullptr && (next->signs & (games::sign::illegal | games::sign::pass)) == 0) return false;
    }
    const auto ending = board_of(subject).ending();
    return ending && ending->name == name;
}

Value men_taken(const Subject& subject) {
    const games::Position& position = board_of(subject);
    return std::int64_t{std::ssize(position.trace_at(position.steps()).captured)};
}

Value fen_of(const Subject& subject) {
    return board_of(subject).fen();
}

Value cells_of(const Subject& subject) {
    const games::Position& position = board_of(subject);
    const games::Layout& layout = position.layout();
    std::string cells(static_cast<std::size_t>(layout.files * layout.ranks), games::Diagram::empty);
    for (const games::Cell cell : position.cells_of(games::Side::white) | position.cells_of(games::Side::black))
        cells[static_cast<std::size_t>(cell)] = position.man_at(cell);
    return cells;
}

template <Value (*get)(const Subject&)>
Value before_move(const Subject& subject) {
    if (subject.moment->ply == nullptr) return {};
    board_of(subject).branch();
    Value value = get(subject);
    board_of(subject).rejoin();
    return value;
}

Value in_seconds(std::optional<std::int64_t> milliseconds) {
    return milliseconds ? Value{static_cast<double>(*milliseconds) / 1000} : Value{};
}

template <bool mate>
Value evaluation(const Subject& subject) {
    const auto& given = commentary_at(subject).evaluation;
    if (!given || given->mate != mate) return {};
    return subject.mirrored ? -std::int64_t{given->value} : std::int64_t{given->value};
}

Value points_lost(const Subject& subject) {
    const auto lost = chances_lost(subject);
    return lost ? Value{std::floor(*lost * 100) / 100} : Value{};  // rounded up, it could cross the bound of a blunder
}

Value glyph_numbers(const Subject& subject) {
    std::string numbers;
    for (const record::Node& glyph : subject.moment->ply->notes.glyphs())
        numbers.append(numbers.empty() ? "" : " ").append(std::to_string(glyph.value));
    return numbers;
}

constexpr Fact move_fact_table[] = {
    {"ply", Type::integer, Needs::move, [](const Subject& s) { return Value{std::int64_t{s.moment->number}}; }},
    {"side", Type::side, Needs::move, after_move<mover>},
    {"turn", Type::side, Needs::move, [](const Subject& s) { return side_word(s, board_of(s).turn()); }},
    {"san", Type::text, Needs::move, after_move<written_move>},
    {"uci", Type::text, Needs::move, after_move<coordinate_move>},
    {"from", Type::text, Needs::move, after_move<square_name<&MoveDetails::from>>},
    {"to", Type::text, Needs::move, after_move<square_name<&MoveDetails::to>>},
    {"piece", Type::letter, Needs::move, after_move<man_letter<&MoveDetails::piece>>},
    {"captured", Type::letter, Needs::move, after_move<man_letter<&MoveDetails::captured>>},
    {"promotion", Type::letter, Needs::move, after_move<man_letter<&MoveDetails::promotion>>},
    {"check", Type::boolean, Needs::move, has_sign<games::sign::check>},
    {"mate", Type::boolean, Needs::move, [](const Subject& s) { return Value{ends_in(s, "checkmate")}; }},
    {"stalemate", Type::boolean, Needs::move, [](const Subject& s) { return Value{ends_in(s, "stalemate")}; }},
    {"capture", Type::boolean, Needs::move, has_sign<games::sign::capture>},
    {"castling", Type::boolean, Needs::move, [](const Subject& s) { return Value{details_of(s).castling}; }},
    {"en_passant", Type::boolean, Needs::move, [](const Subject& s) { return Value{details_of(s).en_passant}; }},
    {"taken", Type::integer, Needs::move, after_move<men_taken>},
    {"fen", Type::text, Needs::move, fen_of},
    {"fen_before", Type::text, Needs::move, before_move<fen_of>},
    {"board", Type::board, Needs::move, cells_of},
    {"board_before", Type::board, Needs::move, before_move<cells_of>},
    {"key", Type::name, Needs::move,
     [](const Subject& s) { return Value{fmt::format("{:016x}", board_of(s).book_key())}; }},
    {"repetitions", Type::integer, Needs::move,
     [](const Subject& s) { return Value{std::int64_t{board_of(s).repetitions()}}; }},
    {"quiet", Type::integer, Needs::move,
     [](const Subject& s) { return Value{std::int64_t{board_of(s).quiet_plies()}}; }},
    {"phase", Type::text, Needs::move,
     [](const Subject& s) { return Value{std::string{phase_names.at(static_cast<std::size_t>(phase_at(s)))}}; }},
    {"clock", Type::real, Needs::notes, [](const Subject& s) { return in_seconds(commentary_at(s).clock); }},
    {"elapsed", Type::real, Needs::notes, [](const Subject& s) { return in_seconds(time_spent(s)); }, "TimeControl"},
    {"emt", Type::real, Needs::notes, [](const Subject& s) { return in_seconds(commentary_at(s).elapsed); }},
    {"eval", Type::integer, Needs::notes, evaluation<false>},
    {"eval_mate", Type::integer, Needs::notes, evaluation<true>},
    {"loss", Type::real, Needs::notes, points_lost},
    {"nag", Type::numbers, Needs::notes, after_move<glyph_numbers>},
    {"comment", Type::text, Needs::notes,
     [](const Subject& s) { return Value{text::join(commentary_at(s).prose, " ")}; }},
};

}  // namespace

std::span<const Fact> move_facts() {
    return move_fact_table;
}

}  // namespace movetext::query
