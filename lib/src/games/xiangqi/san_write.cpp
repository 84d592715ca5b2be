// Moves in each notation.
#include <cstdlib>

#include "games/notation/algebraic.hpp"
#include "games/xiangqi/movegen.hpp"
#include "games/xiangqi/rules.hpp"
#include "games/xiangqi/san_parse.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

constexpr std::array<std::string_view, 9> chinese_numerals{"一", "二", "三", "四", "五", "六", "七", "八", "九"};
constexpr std::array<std::string_view, 9> wide_digits{"１", "２", "３", "４", "５", "６", "７", "８", "９"};

/// What WXF and Chinese notation say of a move.
struct Relative {
    Relative(const State& state, Move move) : side{state.turn}, file{file_number(side, file_of(move.from))} {
        const int advance = own_rank(side, move.to) - own_rank(side, move.from);
        heading = advance > 0 ? Heading::forward : advance < 0 ? Heading::backward : Heading::sideways;
        argument = advance != 0 && moves_straight(move.kind) ? std::abs(advance) : file_number(side, file_of(move.to));

        // The heading alone tells two advisors or elephants apart.
        const Points men = state.men(side, move.kind);
        const Points column = men & file_points(file_of(move.from));
        if (without_lowest(column) == 0 || move.kind == Kind::advisor || move.kind == Kind::elephant) return;
        on_file = count(column);
        from_front = ordinal_among(column, side, move.from);
        two_files = doubled(men) != column;
        overall = ordinal_among(doubled(men), side, move.from);
    }

    Side side;
    int file;
    Heading heading;
    int argument;
    int on_file = 1;  ///< like men that must be told apart, this one included
    int from_front = 1;
    bool two_files = false;  ///< soldiers are doubled on another file too
    int overall = 1;
};

char digit(int value) {
    return static_cast<char>('0' + value);
}

void write_wxf(const Relative& move, Kind kind, std::string& out) {
    if (move.on_file > 2 || move.two_files) {
        out += {digit(move.from_front), digit(move.file)};
    } else {
        out += {facts(kind).letter, move.on_file == 1 ? digit(move.file) : move.from_front == 1 ? '+' : '-'};
    }
    out += move.heading == Heading::forward ? '+' : move.heading == Heading::backward ? '-' : '=';
    out += digit(move.argument);
}

void write_chinese(const Relative& move, Kind kind, bool traditional, std::string& out) {
    const auto& numerals = move.side == Side::white ? chinese_numerals : wide_digits;
    if (move.on_file > 3 || move.two_files) {
        out += chinese_numerals[move.overall - 1];
    } else if (move.on_file > 1) {
        out += move.from_front == 1 ? "前" : move.from_front < move.on_file ? "中" : traditional ? "後" : "后";
    }
    out += (traditional ? facts(kind).traditional : facts(kind).simplified)[index(move.side)];
    if (move.on_file == 1) out += numerals[move.file - 1];
    out += move.heading == Heading::sideways   ? "平"
           : move.heading == Heading::backward ? "退"
           : traditional                       ? "進"
                                               : "进";
    out += numerals[move.argument - 1];
}

/// As much of the origin as tells the move from a like man's.
std::string distinction(const State& state, Move move, int first_rank) {
    Points rivals = 0;
    for (Points left = state.men(state.turn, move.kind) ^ bit(move.from); left != 0; left = without_lowest(left)) {
        if (is_legal(state, {move.kind, lowest(left), move.to})) rivals |= bit(lowest(left));
    }
    const LeastOrigin origin{rivals != 0, (rivals & file_points(file_of(move.from))) != 0,
                             (rivals & rank_points(rank_of(move.from))) != 0};
    return origin.of(point_name(move.from, first_rank));
}

void write_algebraic(const State& before, Move move, const State& after, int first_rank, std::string& out) {
    const bool captures = has(before.occupied(), move.to);
    if (move.kind != Kind::soldier || first_rank == 1) {
        out += facts(move.kind).letter + distinction(before, move, first_rank);
    } else if (captures || file_of(move.from) != file_of(move.to)) {
        out += point_name(move.from).front();
    }
    if (captures) out += 'x';
    out += point_name(move.to, first_rank);
    if (checkers(after, after.turn) != 0) out += has_legal_move(after) ? '+' : '#';
}

}  // namespace

void Xiangqi::write(const State& before, Move move, const State& after, Notation notation, std::string& out) const {
    if (notation == notation::wxf) {
        write_wxf({before, move}, move.kind, out);
    } else if (notation == notation::chinese || notation == notation::traditional) {
        write_chinese({before, move}, move.kind, notation == notation::traditional, out);
    } else if (notation == notation::algebraic || notation == notation::algebraic_from_one) {
        write_algebraic(before, move, after, notation == notation::algebraic ? 0 : 1, out);
    } else if (notation == notation::iccs) {
        for (const char c : point_name(move.from) + '-' + point_name(move.to)) out += text::to_upper(c);
    } else {
        const int first_rank = notation == Notation::engine ? 1 : 0;  // Fairy-Stockfish counts ranks from 1
        out += point_name(move.from, first_rank);
        out += point_name(move.to, first_rank);
    }
}

}  // namespace movetext::games::xiangqi
