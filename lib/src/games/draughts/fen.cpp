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

    tl::expected<State, std::string> read(std::string_view fen) {
        std::string compact{fen};
        std::erase_if(compact, [](char c) { return text::is_space(c); });
        if (compact.ends_with('.')) compact.pop_back();
        const auto fields = text::split(compact, ':');
        if (!read_turn(fields[0])) return tl::unexpected{fault_};
        for (std::size_t i = 1; i < fields.size(); ++i) {
            if (!read_field(fields[i])) return tl::unexpected{fault_};
        }
        if (!listed_[0] && !listed_[1])
            return tl::unexpected<std::string>{"it has no list of pieces, such as :W31,K32"};
        state_.half_move = 2 * (move_number_ - 1) + (state_.turn == facts_.first_mover ? 0 : 1);
        return state_;
    }

private:
    bool refuse(std::string fault) {
        fault_ = std::move(fault);
        return false;
    }

    bool read_turn(std::string_view field) {
        const char letter = field.size() == 1 ? text::to_upper(field[0]) : '\0';
        if (letter != 'W' && letter != 'B' && letter != '?') return refuse("it must begin with the turn, W: or B:");
        state_.turn = letter == '?' ? facts_.first_mover : letter == 'W' ? Side::white : Side::black;
        return true;
    }

    bool read_field(std::string_view field) {
        if (field.empty()) return true;
        const char kind = text::to_upper(field[0]);
        const std::string_view rest = field.substr(1);
        const auto number = text::parse_count(rest);
        if (kind == 'W' || kind == 'B') return read_list(kind == 'W' ? Side::white : Side::black, rest);
        if (kind == 'H' && number) {
            state_.quiet_plies = *number;
        } else if (kind == 'F' && number) {
            if (*number > most_move_number) return refuse(bad_field(rest, "a move number").value());
            move_number_ = std::max(*number, 1);
        } else if (kind != '+' || !read_king_runs(rest)) {
            return refuse(fmt::format("\"{}\" is no list of pieces: it must begin with W or B", field));
        }
        return true;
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

    bool read_list(Side side, std::string_view list) {
        if (std::exchange(listed_[index(side)], true)) {
            return refuse(fmt::format("{}'s pieces are listed twice", colour_name(side)));
        }
        while (!list.empty()) {
            const std::string_view item{list.begin(), std::find(list.begin(), list.end(), ',')};
            if (!item.empty() && !read_item(side, item)) return false;
            list.remove_prefix(std::min(item.size() + 1, list.size()));
        }
        return check_army(side);
    }

    bool check_army(Side side) {
        const int most = facts_.most_pieces;
        const int pieces = count(state_.pieces[index(side)]);
        return pieces <= most ||
               refuse(fmt::format("{} has {} pieces, and this game allows {}", colour_name(side), pieces, most));
    }

    bool read_item(Side side, std::string_view item) {
        if (const Square plain =
                item.size() > 2 ? nowhere : board_.named(item.size() == 2 ? item[0] : '0', item.back());
            plain != nowhere && item[0] != 'k' && !has(state_.occupied() | board_.far_rank(side), plain)) {
            state_.pieces[index(side)] |= bit(plain);
            return true;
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
            return refuse(fmt::format("\"{}\" is neither a square nor a range of squares", item));
        }
        for (SquareName name = *first; name.number <= last->number; ++name.number) {
            if (!place(side, king, name)) return false;
        }
        return true;
    }

    bool place(Side side, bool king, SquareName name) {
        const Square square = name.on(board_);
        if (square == nowhere) return refuse(why_no_square(board_, name));
        if (has(state_.occupied(), square)) return refuse(fmt::format("square {} is named twice", name.text()));
        if (!king && has(board_.far_rank(side), square)) {
            return refuse(fmt::format("the {} man on {} would have been crowned",
                                      side == Side::white ? "white" : "black", name.text()));
        }
        state_.pieces[index(side)] |= bit(square);
        if (king) state_.kings |= bit(square);
        return true;
    }

    const Facts& facts_;
    const Board& board_;
    State state_;
    std::array<bool, 2> listed_{};
    int move_number_ = 1;
    std::string fault_;
};

}  // namespace

tl::expected<SetUp<State>, std::string> Draughts::set_up(std::string_view fen, Rigour /*rigour*/) const {
    auto state = FenReader{*this}.read(fen);
    if (!state) return tl::unexpected{std::move(state.error())};
    return SetUp<State>{.state = *state};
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
