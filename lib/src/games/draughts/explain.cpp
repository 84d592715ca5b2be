// Why a move is refused, in a draughts player's words.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "games/draughts/rules.hpp"
#include "games/notation/wording.hpp"
#include "text/strings.hpp"

namespace movetext::games::draughts {
namespace {

std::string in_words(int number) {
    constexpr std::array names{"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    return number < std::ssize(names) ? names[number] : std::to_string(number);
}

std::string counted(int number, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", number == 0 ? "no" : in_words(number), number == 1 ? one : many);
}

/// Looks into one refused move. Squares are named the way the move names them.
class Inquiry {
public:
    Inquiry(const Draughts& rules, const State& state, const Written& written, std::string_view word, int dialect)
        : rules_{rules},
          board_{rules.board(dialect)},
          facts_{rules.facts().moves},
          state_{state},
          written_{written},
          word_{word},
          algebraic_{!text::is_digit(word[0])},
          notation_{!algebraic_    ? notation::numeric
                    : dialect == 0 ? notation::algebraic
                                   : notation::from_black},
          routes_{rules.routes(state, state.own())} {
        // The legal routes come first.
        std::stable_sort(routes_.begin(), routes_.end(), [&](auto& a, auto& b) { return rank(a) > rank(b); });
    }

    Explanation explain() const {
        const std::vector<std::string> due = legal_captures([](const Route&) { return true; });
        if (!has(state_.own(), written_.from())) return {not_own_piece(), due};
        if (routes_.empty()) return {impossible_path()};

        const auto fits = [&](const Route& route) { return fit(board_, route, written_) != Fit::none; };
        if (auto readings = legal_captures(fits); !readings.empty()) {
            return {
                fmt::format("{} captures lead from {} to {} and take different pieces",
                            in_words(static_cast<int>(readings.size())), name(written_.from()), name(written_.to())),
                std::move(readings)};
        }
        if (const auto lesser = std::find_if(routes_.begin(), routes_.end(), fits); lesser != routes_.end()) {
            return {outranked(*lesser, routes_.front()), due};
        }
        if (written_.size == 2 && rules_.can_step(state_, written_.from(), written_.to())) {
            return {"a capture is compulsory: " + text::list_in_words(due, "or"), due};
        }
        for (const auto cause : {&Inquiry::stops_early, &Inquiry::strays, &Inquiry::lands_badly, &Inquiry::runs_on}) {
            for (const Route& route : routes_) {
                if (route.move.from != written_.from()) continue;
                const std::string found = (this->*cause)(route);
                if (!found.empty()) return {found, legal(route) ? std::vector{spelled(route.move)} : due};
            }
        }
        return {impossible_path(), due};
    }

private:
    std::uint64_t rank(const Route& route) const { return standing(facts_, state_, route); }
    bool legal(const Route& route) const { return rank(route) == rank(routes_.front()); }
    std::string_view kind(Square square) const { return has(state_.kings, square) ? "king" : "man"; }

    std::string name(Square square) const {
        std::string out;
        board_.append_name(square, algebraic_, out);
        return out;
    }

    std::string spelled(const Move& move) const {
        std::string out;
        rules_.write(state_, move, state_, notation_, out);
        return out;
    }

    template <class Wanted>
    std::vector<std::string> legal_captures(Wanted wanted) const {
        constexpr std::size_t most_listed = 12;
        std::vector<Move> seen;
        std::vector<std::string> words;
        for (const Route& route : routes_) {
            if (!legal(route) || words.size() == most_listed) break;
            if (!wanted(route) || std::find(seen.begin(), seen.end(), route.move) != seen.end()) continue;
            seen.push_back(route.move);
            words.push_back(spelled(route.move));
        }
        return words;
    }

    std::string not_own_piece() const {
        const Square from = written_.from();
        if (!has(state_.enemy(), from)) return fmt::format("there is no piece on {}", name(from));
        return fmt::format("the {} on {} is {}'s, and it is {}'s turn", kind(from), name(from),
                           colour_name(~state_.turn), colour_name(state_.turn));
    }

    std::string haul(const Route& route) const {
        const int kings = count(route.move.taken & state_.kings);
        std::vector<std::string> parts;
        if (kings > 0) parts.push_back(counted(kings, "king", "kings"));
        if (route.length > kings) parts.push_back(counted(route.length - kings, "man", "men"));
        return text::join(parts, " and ");
    }

    std::string outranked(const Route& played, const Route& best) const {
        const auto decides = [&](Priority rule) { return merit(rule, state_, played) != merit(rule, state_, best); };
        const std::string due = spelled(best.move);
        switch (*std::find_if(facts_.precedence.begin(), facts_.precedence.end(), decides)) {
            case Priority::most_pieces:
                return fmt::format("{} takes {}, but {} takes {} and the larger capture must be played", word_,
                                   in_words(played.length), due, in_words(best.length));
            case Priority::most_value:
                return fmt::format("{} takes {}, but {} takes {} and the capture of greater value must be played",
                                   word_, haul(played), due, haul(best));
            case Priority::most_kings:
                return fmt::format("{} takes {}, but {} takes {} and the capture of more kings must be played", word_,
                                   haul(played), due, haul(best));
            case Priority::by_king: return fmt::format("the king's capture {} must be played before a man's", due);
            case Priority::earliest_king: break;
        }
        return fmt::format("{} takes a king sooner than {} and must be played", due, word_);
    }

    // Each of the next four gives its cause if the written move departs from the route in that way.

    std::string stops_early(const Route& route) const {
        for (int jump = 0; jump + 1 < route.length; ++jump) {
            if (may_land(board_, route, jump, written_.to()) && passes(board_, route, jump, written_)) {
                return fmt::format("the capture goes on from {}", name(written_.to()));
            }
        }
        return {};
    }

    std::string strays(const Route& route) const {
        if (route.move.to != written_.to()) return {};
        std::vector<std::string> named;
        for (int i = 1; i + 1 < written_.size; ++i) named.push_back(name(written_.squares[i]));
        return fmt::format("the capture from {} to {} does not go by way of {}", name(written_.from()),
                           name(written_.to()), text::list_in_words(named, "and then"));
    }

    std::string lands_badly(const Route& route) const {
        if (facts_.kings == Kings::short_range || !has(state_.kings, written_.from())) return {};
        for (int i = 0; i < route.length; ++i) {
            const Jump& jump = route.jumps[i];
            if (!passes(board_, route, i, written_) || !lies_behind(jump, written_.to())) continue;
            if (facts_.kings == Kings::landing_behind) {
                return fmt::format("the king must land on {}, right behind the piece that it takes",
                                   name(jump.landing));
            }
            return fmt::format("the king must land on {}, where the capture goes on", name(jump.landing));
        }
        return {};
    }

    std::string runs_on(const Route& route) const {
        const Square end = route.move.to;
        const auto* const last_named = written_.squares.data() + written_.size - 1;
        const bool named = std::find(written_.squares.data() + 1, last_named, end) != last_named;
        const auto onward = board_.line(end, written_.to());
        const Square jumped = onward && onward->length == 2 ? board_.next(end, onward->direction) : nowhere;
        if (!named && !has(state_.enemy() & ~route.move.taken, jumped)) return {};
        if (route.move.crowns && !facts_.crowns_in_passing) {
            return fmt::format("the man is crowned on {}, which ends the move", name(end));
        }
        return fmt::format("the capture ends on {}", name(end));
    }

    bool lies_behind(const Jump& jump, Square square) const {
        const Bits empty = board_.all() & ~state_.occupied();
        Square at = board_.next(jump.victim, jump.direction);
        while (has(empty, at) && at != square) at = board_.next(at, jump.direction);
        return at == square && has(empty, at);
    }

    /// What is wrong with the move as a single step, slide or jump.
    std::string impossible_path() const {
        const Square from = written_.from();
        const Square to = written_.squares[1];
        if (from != to && has(state_.occupied(), to)) return fmt::format("{} is occupied", name(to));
        const auto line = board_.line(from, to);
        const bool diagonal =
            std::abs(board_.file(to) - board_.file(from)) == std::abs(board_.rank(to) - board_.rank(from));
        if (!line) return diagonal && from != to ? "nothing moves diagonally in this game" : unreachable();
        std::vector<Square> crossed;
        for (Square at = board_.next(from, line->direction); at != to; at = board_.next(at, line->direction)) {
            if (has(state_.occupied(), at)) crossed.push_back(at);
        }
        return crossed.empty() ? impossible_step(*line) : impossible_jump(*line, crossed);
    }

    std::string impossible_step(Line line) const {
        const Square from = written_.from();
        const bool king = has(state_.kings, from);
        if (written_.size > 2 || (line.length == 2 && !flies() && word_.find('-') == std::string_view::npos)) {
            return fmt::format("there is nothing to capture between {} and {}", name(from), name(written_.squares[1]));
        }
        if (line.direction >= Board::plain_directions) return "only a capture may run along a rank or file";
        if (!king && backwards(line)) return "a man cannot move backwards";
        if (line.length > 1 && !flies()) return fmt::format("a {} moves only one square at a time", kind(from));
        return fmt::format("the king on {} has made {} plain moves in a row, the most while its side has a man",
                           name(from), in_words(facts_.king_move_limit));
    }

    std::string impossible_jump(Line line, const std::vector<Square>& crossed) const {
        const Square from = written_.from();
        if (!flies() && line.length != 2) {
            return fmt::format("{}: a {} jumps only a piece next to it, onto the square right behind", unreachable(),
                               kind(from));
        }
        for (const Square at : crossed) {
            if (has(state_.own(), at)) {
                return fmt::format("the {} cannot jump its own side's {} on {}", kind(from), kind(at), name(at));
            }
        }
        if (crossed.size() > 1 && board_.next(crossed[0], line.direction) == crossed[1]) {
            return fmt::format("the pieces on {} and {} stand in a row and cannot be jumped", name(crossed[0]),
                               name(crossed[1]));
        }
        if (has(state_.kings, from)) return unreachable();
        if (backwards(line) && !facts_.men_capture_backwards) return "a man cannot capture backwards";
        if (has(state_.kings, crossed[0]) && !facts_.men_capture_kings) return "a man cannot capture a king";
        return unreachable();
    }

    std::string unreachable() const {
        return fmt::format("no move or capture takes the {} on {} to {}", kind(written_.from()), name(written_.from()),
                           name(written_.to()));
    }

    bool flies() const { return has(state_.kings, written_.from()) && facts_.kings != Kings::short_range; }
    bool backwards(Line line) const { return (board_.onward(state_.turn) >> line.direction & 1U) == 0; }

    const Draughts& rules_;
    const Board& board_;
    const MoveFacts& facts_;
    const State& state_;
    const Written& written_;
    std::string_view word_;
    bool algebraic_;
    Notation notation_;
    std::vector<Route> routes_;
};

}  // namespace

Explanation Draughts::explain(Steps steps, std::string_view word, int dialect) const {
    Written written;
    if (!written.parse(board(dialect), word)) return {"a move is two or more squares joined by - or x"};
    std::string missing;
    each_square(word, [&](SquareName name) {
        if (missing.empty() && name.on(board(dialect)) == nowhere) missing = why_no_square(board_, name);
    });
    if (!missing.empty()) return {missing};
    if (won_by_crowning(steps.back().state)) return {"the first king has ended the game"};
    return Inquiry{*this, steps.back().state, written, word, dialect}.explain();
}

}  // namespace movetext::games::draughts
