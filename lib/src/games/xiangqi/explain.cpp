// Why a move is refused, in a xiangqi player's words.
#include <fmt/format.h>

#include "games/notation/refusals.hpp"
#include "games/xiangqi/movegen.hpp"
#include "games/xiangqi/rules.hpp"
#include "games/xiangqi/san_parse.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

/// How near a man comes to making the written move. The cause that is told is that of the nearest.
enum class Nearness : std::uint8_t { no_man, wrong_shape, out_of_bounds, obstructed, unsafe };

struct Objection {
    Nearness nearness = Nearness::no_man;
    std::string cause;
};

std::string_view how_it_moves(Kind kind) {
    switch (kind) {
        case Kind::general: return "a general moves one point along a rank or file";
        case Kind::advisor: return "an advisor moves one point diagonally";
        case Kind::elephant: return "an elephant moves two points diagonally";
        case Kind::horse: return "a horse moves one point straight and one diagonally";
        case Kind::chariot: return "a chariot moves along a rank or file";
        case Kind::cannon: return "a cannon moves along a rank or file";
        case Kind::soldier: break;
    }
    return "a soldier moves one point, and never back";
}

class Inquiry {
public:
    Inquiry(const State& state, const Written& written, int first_rank)
        : state_{state}, written_{written}, first_rank_{first_rank} {}

    std::string cause() const {
        Objection nearest{.cause = missing_man()};
        for (Points left = origins(state_, written_); left != 0; left = without_lowest(left)) {
            Objection objection = object_to(lowest(left));
            if (objection.nearness > nearest.nearness) nearest = std::move(objection);
        }
        return nearest.cause;
    }

    std::string man(Point point) const { return refusal::man_on(facts(state_.kind_at(point)).name, name(point)); }

private:
    std::string name(Point point) const { return point_name(point, first_rank_); }

    std::string missing_man() const {
        const std::string_view side = side_name(state_.turn);
        const std::string_view kind = written_.kind ? facts(*written_.kind).name : "man";
        if (written_.from_file != Written::unsaid && written_.from_rank != Written::unsaid) {
            const Point from = point_at(written_.from_file, written_.from_rank);
            if (has(state_.men(~state_.turn), from)) {
                return fmt::format("{} is {}'s, and it is {}'s turn", man(from), side_name(~state_.turn), side);
            }
        }
        if (written_.place != Place::unsaid)
            return fmt::format("{} has no such {} among two or more on one file", side, kind);
        if (written_.own_file != Written::unsaid)
            return fmt::format("{} has no {} on file {}", side, kind, int{written_.own_file});
        return refusal::no_such_man(side, kind, written_.from_file,
                                    written_.from_rank == Written::unsaid ? -1 : written_.from_rank + first_rank_);
    }

    Objection object_to(Point from) const {
        const auto move = aimed(state_, written_, from);
        if (!move) {
            const bool straight = moves_straight(state_.kind_at(from));
            return {Nearness::wrong_shape,
                    straight ? fmt::format("{} would leave the board", man(from))
                             : fmt::format("{} cannot {} to file {}", man(from),
                                           written_.heading == Heading::forward ? "advance" : "retreat",
                                           int{written_.argument})};
        }
        if (!has_shape(state_.turn, *move)) {
            return {Nearness::wrong_shape,
                    fmt::format("{} cannot reach {}: {}", man(from), name(move->to), how_it_moves(move->kind))};
        }
        if (!keeps_bounds(state_.turn, *move)) return {Nearness::out_of_bounds, out_of_bounds(*move)};
        if (std::string cause = obstruction(*move); !cause.empty()) return {Nearness::obstructed, std::move(cause)};
        return {Nearness::unsafe, danger(*move)};
    }

    std::string out_of_bounds(Move move) const {
        if (move.kind == Kind::elephant) return man(move.from) + " cannot cross the river";
        if (move.kind == Kind::soldier) return man(move.from) + " cannot move sideways before it has crossed the river";
        return man(move.from) + " cannot leave the palace";
    }

    std::string obstruction(Move move) const {
        if (has(state_.men(state_.turn), move.to)) {
            return refusal::own_man_there(side_name(state_.turn), facts(state_.kind_at(move.to)).name, name(move.to));
        }
        const Points in_the_way = crossed(move) & state_.occupied();
        if (move.kind == Kind::cannon && has(state_.occupied(), move.to)) {
            if (count(in_the_way) == 1) return {};
            return fmt::format("{} needs one screen to capture on {}, and has {}", man(move.from), name(move.to),
                               in_the_way == 0 ? "none" : std::to_string(count(in_the_way)));
        }
        if (in_the_way == 0) return {};
        const std::string blocker = man(lowest(in_the_way));
        if (move.kind == Kind::horse) return "the horse's leg is blocked by " + blocker;
        if (move.kind == Kind::elephant) return "the elephant's eye is blocked by " + blocker;
        return fmt::format("{} is blocked by {}{}", man(move.from), blocker,
                           move.kind == Kind::cannon ? "; it jumps only to capture" : "");
    }

    std::string danger(Move move) const {
        const Points attackers = checkers_after(state_, move);
        if (has(state_.men(Kind::general), move.to)) return "a general cannot be captured";
        if ((attackers & state_.men(Kind::general)) != 0) return "the generals would face each other";
        const Point attacker = lowest(attackers);
        if (move.kind == Kind::general) return fmt::format("the general would be attacked by {}", man(attacker));
        if (has(checkers(state_, state_.turn), attacker)) {
            return refusal::stays_in_check("general", man(attacker));
        }
        const Kind kind = state_.kind_at(attacker);
        if (kind == Kind::cannon && has(crossed({kind, attacker, state_.general(state_.turn)}), move.to)) {
            return fmt::format("it would give {} a screen against the general", man(attacker));
        }
        return refusal::pinned(man(move.from), "general", man(attacker));
    }

    const State& state_;
    const Written& written_;
    int first_rank_;
};

Notation notation_like(std::string_view word, const Written& written, int first_rank) {
    if (written.heading == Heading::to_point)
        return first_rank == 0 ? notation::algebraic : notation::algebraic_from_one;
    return word.size() == 4 ? notation::wxf : notation::chinese;
}

}  // namespace

Explanation Xiangqi::explain(std::span<const Step<State, Move>> steps, std::string_view word, int dialect) const {
    const State& state = steps.back().state;
    Written written;
    if (!parse_move(word, dialect, written)) return {"a move is written like h2e2, C2=5, 炮二平五 or Che2"};
    const Inquiry inquiry{state, written, dialect};

    Explanation why;
    std::vector<std::string> men;
    for (Points left = origins(state, written); left != 0; left = without_lowest(left)) {
        const auto move = aimed(state, written, lowest(left));
        if (!move || !is_legal(state, *move)) continue;
        State after = state;
        play(after, *move);
        write(state, *move, after, notation_like(word, written, dialect), why.candidates.emplace_back());
        men.push_back(inquiry.man(move->from));
    }
    why.cause = men.empty() ? inquiry.cause() : text::list_in_words(men, "or") + " could make it";
    return why;
}

}  // namespace movetext::games::xiangqi
