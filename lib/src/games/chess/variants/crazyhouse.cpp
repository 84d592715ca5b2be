#include "games/chess/variants/variants.hpp"

namespace movetext::games::chess {
namespace {

/// A captured man joins the captor's hand, as a pawn if it was promoted, and may be dropped instead of a move.
class Crazyhouse final : public Rules {
public:
    explicit Crazyhouse(bool shuffled) : Rules{shuffled, {.drops = true}} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        const Played played =
            word.size() > 3 && word[1] == '@' ? play_drop(before, word, next) : play_orthodox_san(before, word, next);
        if (played.legal()) follow_hands(before, unpack(played.code), (played.made & sign::capture) != 0, next.state);
        return played;
    }

    Signs play(State& state, Move move) const override {
        follow_hands(state, move, is_capture(state, move), state);
        return Rules::play(state, move);
    }

private:
    /// The short cut for `N@f3` and `P@e7+`.
    static Played play_drop(const State& before, std::string_view word, Step<State, Move>& next) {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(word[at]); };
        const Role role = role_of(word[0]);
        const int file = san_tables.file[byte(2)];
        const int rank = san_tables.rank[byte(3)];
        const Signs claimed = san_tables.claim[byte(word.size() - 1)];
        if ((file | rank) >= SanTables::no || word.size() != (claimed != 0 ? 5 : 4) || before.irregular)
            return left_to_the_rules;
        const Square to{file, rank};
        if ((drop_squares(before, role) & to.bit()) == 0) return left_to_the_rules;
        return play_orthodox(before, before.turn(), {.move = {to, to, role}, .claimed = claimed}, next);
    }

    /// Sets the hands and the promoted men of `after`. The two states may be one.
    [[gnu::always_inline]] static void follow_hands(const State& before, Move move, bool captures, State& after) {
        const Bitboard promoted = before.promoted;
        const Bitboard victim = move.victim().bit();
        // A sum in place of role_at(), whose loop ends where no one can predict.
        std::size_t taken = 0;
#pragma GCC unroll 4
        for (std::size_t role = 1; role < index(Role::king); ++role)
            taken += role & only_if((before.board.roles[role] & victim & ~promoted) != 0);
        after.hands = before.hands;
        auto& hand = after.hands[index(before.turn())];
        hand[taken] += captures ? 1 : 0;
        if (is_drop(move)) --hand[index(move.role)];
        const bool stays_promoted = move.promotion != Role::none || (promoted & move.from.bit()) != 0;
        const Bitboard moved =
            (promoted & ~(move.from.bit() | move.to.bit())) | (only_if(stays_promoted) & move.to.bit());
        after.promoted = move.kind == Move::Kind::ordinary ? moved : promoted;
    }
};

}  // namespace

std::unique_ptr<Position> start_crazyhouse(const Variant& variant) {
    return make_position<Crazyhouse>(variant, variant.shuffled);
}

}  // namespace movetext::games::chess
