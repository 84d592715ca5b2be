#include "games/fairy/explain.hpp"

#include <fmt/format.h>

#include "games/fairy/castling.hpp"
#include "games/fairy/movegen.hpp"
#include "games/fairy/play.hpp"
#include "games/fairy/threats.hpp"
#include "games/notation/refusals.hpp"
#include "games/notation/wording.hpp"

namespace movetext::games::fairy {
namespace {

class Explainer {
public:
    Explainer(const Rulebook& book, const State& state, const Written& written)
        : book_{book}, state_{state}, written_{written}, player_{colour_name(state.turn)} {}

    Explanation explain() const {
        if (written_.form == Algebraic::Form::pass) return {refusal::pass_in_check};
        if (names_suicide(book_, state_, written_)) {
            return vetoed(suicide_veto(book_, state_, written_.to), suicide_move(written_.to));
        }
        if (written_.form == Algebraic::Form::drop) return drop();
        if (const std::optional<Wing> wing = named_wing(book_, state_, written_)) return castling(*wing);
        return ordinary();
    }

private:
    std::string the_man(const State& state, Square square) const {
        return refusal::man_on(name_of(state.board[square]), square_name(square));
    }
    std::string the_man(Square square) const { return the_man(state_, square); }
    const std::string& name_of(Man man) const { return book_.piece(man).name; }

    Explanation drop() const {
        if (!book_.piece_drops) return {"pieces are not dropped in this game"};
        if (written_.promotion != 0) return {refusal::promoted_drop};
        const Move move = drop_move(named_man(book_, state_, written_), written_.to);
        return vetoed(drop_veto(book_, state_, move.placed, move.to), move);
    }

    Explanation castling(Wing wing) const {
        if (!book_.castling) return {refusal::no_castling};
        const auto [move, bar, square] = try_castling(book_, state_, wing);
        switch (bar) {
            case Castling::Bar::no_right:
                return {fmt::format("{} has no right to castle {}", player_,
                                    wing == Wing::king ? "kingside" : "queenside")};
            case Castling::Bar::frozen: return {the_man(square) + " is frozen"};
            case Castling::Bar::blocked: return {refusal::castling_blocked(the_man(square))};
            case Castling::Bar::in_check: return {"the king cannot castle out of check"};
            case Castling::Bar::attacked: return {fmt::format("the king would be attacked on {}", square_name(square))};
            case Castling::Bar::none: break;
        }
        return vetoed(Veto::none, move);
    }

    Explanation ordinary() const {
        const SquareSet men = named_men(book_, state_, written_);
        if (men.empty()) return {nobody()};
        std::vector<std::string> readings;
        Square nearest = men.first();
        Attempt closest = attempt_move(book_, state_, nearest, written_.to);
        for (const Square from : men) {
            Attempt attempt = attempt_move(book_, state_, from, written_.to);
            if (attempt.obstacle > closest.obstacle) {
                closest = attempt;
                nearest = from;
            }
            if (attempt.possible() && complete_move(book_, state_, written_, attempt.move) == Veto::none) {
                readings.push_back(write_san(book_, state_, attempt.move));
            }
        }
        if (readings.size() > 1) {
            const std::string& name = name_of(state_.board[nearest]);
            return {fmt::format("more than one {} can go to {}", name, square_name(written_.to)), readings};
        }
        if (!closest.possible()) return {obstructed(nearest, closest, men.size() > 1)};
        const Veto veto = complete_move(book_, state_, written_, closest.move);
        return vetoed(veto, closest.move);
    }

    std::string nobody() const {
        const Man man = named_man(book_, state_, written_);
        const bool named = book_.has(man) && (written_.piece != 0 || !written_.full_origin());
        const bool any_origin = written_.from_file == Algebraic::unsaid && written_.from_rank == Algebraic::unsaid;
        const int rank = written_.from_rank == Algebraic::unsaid ? -1 : rank_of(written_.origins.first()) + 1;
        return refusal::no_such_man(player_, named ? name_of(man) : "piece", written_.from_file, rank) +
               (any_origin ? " that can go to " + square_name(written_.to) : "");
    }

    std::string obstructed(Square from, const Attempt& attempt, bool several) const {
        const std::string mover = the_man(from);
        const std::string target = square_name(written_.to);
        const Piece& piece = book_.piece(state_.board[from]);
        switch (attempt.obstacle) {
            case Obstacle::not_from_here: return fmt::format("{} cannot make that move from where it stands", mover);
            case Obstacle::confined: return fmt::format("{} is outside the region of {}", target, mover);
            case Obstacle::nothing_to_take: return fmt::format("{} goes to {} only to capture", mover, target);
            case Obstacle::cannot_take: return fmt::format("{} cannot capture by landing on {}", mover, target);
            case Obstacle::no_hurdle:
                if (attempt.culprit == nowhere) return fmt::format("{} has no hurdle on its way to {}", mover, target);
                return fmt::format("{} cannot land so far behind its hurdle, {}", mover, the_man(attempt.culprit));
            case Obstacle::leg_blocked:
                if (!piece.is_pawn)
                    return fmt::format("the leg of {} is blocked by {}", mover, the_man(attempt.culprit));
                [[fallthrough]];
            case Obstacle::blocked: return fmt::format("{} is blocked by {}", mover, the_man(attempt.culprit));
            case Obstacle::own_man: return refusal::own_man_there(player_, name_of(state_.board[written_.to]), target);
            case Obstacle::frozen: return fmt::format("{} is frozen by {}", mover, the_man(attempt.culprit));
            case Obstacle::out_of_reach:
            case Obstacle::none: break;
        }
        if (several) return fmt::format("{} has no {} that can go to {}", player_, piece.name, target);
        return fmt::format("{} cannot go to {}", mover, target);
    }

    /// A move that nothing else forbids is judged by the position that it leaves.
    Explanation vetoed(Veto veto, const Move& move) const {
        const std::string target = square_name(move.to);
        switch (veto != Veto::none ? veto : position_veto(book_, state_, move)) {
            case Veto::must_promote: return must_promote(move);
            case Veto::cannot_promote: return {fmt::format("{} does not promote on {}", the_man(move.from), target)};
            case Veto::no_such_promotion:
                return {fmt::format("a {} cannot promote to {} in this game", name_of(state_.board[move.from]),
                                    written_.promotion),
                        alternatives(move)};
            case Veto::promotion_limit:
                return {fmt::format("{} may not have another {}", player_, name_of(move.placed)), alternatives(move)};
            case Veto::stranded: return {fmt::format("the piece could never move again from {}", target)};
            case Veto::not_in_hand: return {refusal::not_in_hand(player_, name_of(move.placed))};
            case Veto::occupied: return {refusal::drop_on_man(the_man(move.to))};
            case Veto::barred_square: return {fmt::format("no {} may be dropped on {}", name_of(move.placed), target)};
            case Veto::not_frozen: return {"a player may give up only a frozen man of his own, and never the king"};
            case Veto::king_taken: return {refusal::king_taken};
            case Veto::king_exposed: return {exposed(move)};
            case Veto::royal_exposed: return {royal_exposed(move)};
            case Veto::king_blown_up: return {refusal::own_king_blown_up(player_, target)};
            case Veto::kings_face: return {"the kings would face each other"};
            case Veto::gives_check:
                return {book_.checking ? "a drop may not give check in this game"
                                       : "giving check is not allowed in this game"};
            case Veto::capture_declined: return capture_declined();
            case Veto::none: break;
        }
        return {"the rules do not allow it here"};
    }

    std::string exposed(const Move& move) const {
        State after = state_;
        move_men(book_, after, move);
        return refusal::would_be_in_check(state_.in_check, the_man(after, checker(book_, after, state_.turn)));
    }

    std::string royal_exposed(const Move& move) const {
        State after = state_;
        move_men(book_, after, move);
        return fmt::format("a piece that {} must not lose would be attacked by {}", player_,
                           the_man(after, pseudo_royal_attacker_after(book_, state_, move)));
    }

    Explanation must_promote(const Move& move) const {
        const bool no_choice = move.placed == no_man;
        return {fmt::format("a {} must promote on {}{}", name_of(state_.board[move.from]), square_name(move.to),
                            no_choice ? ", and there is nothing that it can become" : ""),
                alternatives(move)};
    }

    Explanation capture_declined() const {
        std::vector<Move> moves;
        add_legal_moves(book_, state_, moves);
        return {refusal::capture_due, in_san(moves)};
    }

    std::vector<std::string> alternatives(const Move& move) const {
        std::vector<Move> moves;
        add_board_moves(book_, state_, SquareSet::of(move.from), SquareSet::of(move.to), moves);
        return in_san(moves);
    }

    std::vector<std::string> in_san(const std::vector<Move>& moves) const {
        std::vector<std::string> words;
        words.reserve(moves.size());
        for (const Move& move : moves) words.push_back(write_san(book_, state_, move));
        return words;
    }

    const Rulebook& book_;
    const State& state_;
    const Written& written_;
    std::string_view player_;
};

}  // namespace

Explanation explain_move(const Rulebook& book, const State& state, const Written& written) {
    return Explainer{book, state, written}.explain();
}

std::string explain_word(const Rulebook& book, std::string_view word) {
    const std::optional<Algebraic> parsed = parse_algebraic(word);
    if (!parsed) return "it is not written as a move";
    if (parsed->piece != 0 && !book.has(parsed->piece)) {
        return fmt::format("no piece of this game has the letter {}", parsed->piece);
    }
    return fmt::format("the board runs from a1 to {}", square_name(square_at(book.files - 1, book.ranks - 1)));
}

}  // namespace movetext::games::fairy
