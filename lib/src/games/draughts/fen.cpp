#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/draughts/rules.hpp"
#include "games/notation/fen_fields.hpp"
#include "games/notation/wording.hpp"
#include "text/strings.hpp"

namespace movetext::games::draughts {
namespace {

/// Reads `turn:Wlist:Blist`, and the counters that lidraughts adds: `:H0:F1:+0+0`.
class FenReader {
public:
    explicit FenReader(const Draughts& rules) : facts_{rules.facts()}, board_{rules.board()} {}

    State read(std::string_view fen) {
        std::string compact{fen};
        std::erase_if(compact, [](char c) { return text::is_space(c); });
        if (compact.ends_with('.')) compact.pop_back();
        const auto fields = text::split(compact, ':');
        read_turn(fields[0]);
        for (std::size_t i = 1; i < fields.size(); ++i) read_field(fields[i]);
        if (!listed_[0] && !listed_[1]) throw BadFen{"it has no list of pieces, such as :W31,K32"};
        state_.half_move = 2 * (move_number_ - 1) + (state_.turn == facts_.first_mover ? 0 : 1);
        return state_;
    }

private:
    void read_turn(std::string_view field) {
        const char letter = field.size() == 1 ? text::to_upper(field[0]) : '\0';
        if (letter != 'W' && letter != 'B' && letter != '?') throw BadFen{"it must begin with the turn, W: or B:"};
        state_.turn = letter == '?' ? facts_.first_mover : letter == 'W' ? Side::white : Side::black;
    }

    void read_field(std::string_view field) {
        if (field.empty()) return;
        const char kind = text::to_upper(field[0]);
        const std::string_view rest = field.substr(1);
        const auto number = text::parse_count(rest);
        if (kind == 'W' || kind == 'B') return read_list(kind == 'W' ? Side::white : Side::black, rest);
        if (kind == 'H' && number) {
            state_.quiet_plies = *number;
        } else if (kind == 'F' && number) {
            if (*number > most_move_number) refuse_field(rest, "a move number");
            move_number_ = std::max(*number, 1);
        } else if (kind != '+' || !read_king_runs(rest)) {
            throw BadFen{fmt::format("\"{}\" is no list of pieces: it must begin with W or B", field)};
        }
    }

    /// Black's count and then White's, each a digit that the king's square may follow.
    bool read_king_runs(std::string_view field) {
        const auto runs = text::split(field, '+');
        if (runs.size() != 2) return false;
        for (const Side side : {Side::black, Side::white}) {
            std::string_view run = runs[index(~side)];
            if (run.empty() || !text::is_digit(run[0])) return false;
            const auto moves = static_cast<std::uint8_t>(run[0] - '0');
            run.remove_prefix(1);
            const auto king = take_square(run);
            if (!run.empty()) return false;
            if (king && moves > 0 && facts_.moves.king_move_limit != 0) {
                state_.runs[index(side)] = {king->on(board_), moves};
            }
        }
        return true;
    }

    void read_list(Side side, std::string_view list) {
        if (std::exchange(listed_[index(side)], true)) {
            throw BadFen{fmt::format("{}'s pieces are listed twice", colour_name(side))};
        }
        while (!list.empty()) {
            const std::string_view item{list.begin(), std::find(list.begin(), list.end(), ',')};
            if (!item.empty()) read_item(side, item);
            list.remove_prefix(std::min(item.size() + 1, list.size()));
        }
        const int pieces = count(state_.pieces[index(side)]);
        if (pieces <= facts_.most_pieces) return;
        throw BadFen{
            fmt::format("{} has {} pieces, and this game allows {}", colour_name(side), pieces, facts_.most_pieces)};
    }

    void read_item(Side side, std::string_view item) {
        if (const Square plain =
                item.size() > 2 ? nowhere : board_.named(item.size() == 2 ? item[0] : '0', item.back());
            plain != nowhere && item[0] != 'k' && !has(state_.occupied() | board_.far_rank(side), plain)) {
            state_.pieces[index(side)] |= bit(plain);
            return;
        }
        std::string_view rest = item;
        // The twelve-file board has a file k, which is written in lower case.
        const bool king = rest[0] == 'K' || (rest[0] == 'k' && facts_.board.files <= 'k' - 'a');
        if (king) rest.remove_prefix(1);
        const auto first = take_square(rest);
        auto last = first;
        if (first && !first->algebraic() && rest.starts_with('-')) {
            rest.remove_prefix(1);
            last = take_square(rest);
        }
        if (!first || !last || !rest.empty() || last->file != first->file || last->number < first->number) {
            throw BadFen{fmt::format("\"{}\" is neither a square nor a range of squares", item)};
        }
        for (SquareName name = *first; name.number <= last->number; ++name.number) place(side, king, name);
    }

    void place(Side side, bool king, SquareName name) {
        const Square square = name.on(board_);
        if (square == nowhere) throw BadFen{why_no_square(board_, name)};
        if (has(state_.occupied(), square)) throw BadFen{fmt::format("square {} is named twice", name.text())};
        if (!king && has(board_.far_rank(side), square)) {
            throw BadFen{fmt::format("the {} man on {} would have been crowned",
                                     side == Side::white ? "white" : "black", name.text())};
        }
        state_.pieces[index(side)] |= bit(square);
        if (king) state_.kings |= bit(square);
    }

    const Facts& facts_;
    const Board& board_;
    State state_;
    std::array<bool, 2> listed_{};
    int move_number_ = 1;
};

}  // namespace

SetUp<State> Draughts::set_up(std::string_view fen, Rigour /*rigour*/) const {
    return {FenReader{*this}.read(fen)};
}

std::string Draughts::fen(const State& state) const {
    std::string out{state.turn == Side::white ? "W" : "B"};
    for (const Side side : {Side::white, Side::black}) {
        out += side == Side::white ? ":W" : ":B";
        for (const Square square : board_.squares()) {
            if (!has(state.pieces[index(side)], square)) continue;
            if (has(state.kings, square)) out += 'K';
            board_.append_name(square, facts_.writing.algebraic, out);
            out += ',';
        }
        if (out.back() == ',') out.pop_back();
    }
    return out;
}

}  // namespace movetext::games::draughts
