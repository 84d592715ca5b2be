#include "games/chess/descriptive.hpp"

#include <algorithm>

namespace movetext::games::chess {
namespace {

enum class Flank : std::uint8_t { either, queen, king };

/// Where the man on `square` stood at the start. The search is cut short, so that a long game takes linear time.
Square first_square(History history, Square square) {
    constexpr std::size_t longest_search = 400;
    for (std::size_t step = history.size() - 1; history[step].is_move && history.size() - step < longest_search;
         --step) {
        const Move move = history[step].move;
        if (move.kind == Move::Kind::castling) {
            if (square == move.castled_rook()) square = move.to;
        } else if (move.kind != Move::Kind::pass && move.to == square) {
            square = move.from;
        }
    }
    return square;
}

/// Those of a side's rooks, knights or bishops that belong to one flank.
Bitboard men_of_flank(History history, Side side, Role role, Flank flank) {
    const Bitboard men = history.back().state.board.men(side, role);
    if (flank == Flank::either || !several(men)) return men;
    if (role == Role::bishop)
        return men & ((side == Side::white) == (flank == Flank::queen) ? dark_squares : ~dark_squares);
    std::array<Bitboard, 8> by_file{};
    for (const Square square : Each{men}) by_file[first_square(history, square).file()] |= square.bit();
    if (flank == Flank::king) std::reverse(by_file.begin(), by_file.end());
    return *std::find_if(by_file.begin(), by_file.end(), [](Bitboard found) { return found != 0; });
}

class DescriptiveParser {
public:
    DescriptiveParser(History history, std::string_view word) : history_{history}, us_{history.back().state.turn()} {
        for (; !word.empty(); word.remove_prefix(1)) {
            const bool knight = word.starts_with("Kt");
            if (word[0] != '.' && word[0] != ' ') plain_ += knight ? 'N' : word[0];
            if (knight) word.remove_prefix(1);
        }
        rest_ = plain_;
    }

    std::optional<Shorthand> parse() {
        take_remarks();
        const bool read = take("Castles") || take("castles") ? take_castling() : take_move();
        return read && rest_.empty() ? std::optional{move_} : std::nullopt;
    }

private:
    struct Man {
        Role role;
        Bitboard squares;  ///< where he may stand
    };

    bool take(std::string_view start) {
        if (!rest_.starts_with(start)) return false;
        rest_.remove_prefix(start.size());
        return true;
    }
    bool take_last(std::string_view end) {
        if (!rest_.ends_with(end)) return false;
        rest_.remove_suffix(end.size());
        return true;
    }

    void take_remarks() {
        if (take_last("#") || take_last("mate")) {
            move_.claimed = sign::check | sign::mate;
        } else if (take_last("ch") || take_last("++") || take_last("+")) {
            move_.claimed = sign::check;
            if (!take_last("dis")) take_last("dbl");
        }
        move_.en_passant = take_last("ep");
    }

    Flank take_flank() { return take("K") ? Flank::king : take("Q") ? Flank::queen : Flank::either; }

    /// A rook, knight or bishop, or Role::none.
    Role take_officer() {
        return take("R") ? Role::rook : take("N") ? Role::knight : take("B") ? Role::bishop : Role::none;
    }

    /// `K`, `QB` or `N`; every file if neither part is written.
    static Bitboard files_of(Flank flank, Role officer) {
        if (officer == Role::none)
            return flank == Flank::either ? all_squares : file_squares(flank == Flank::king ? 4 : 3);
        const int file = officer == Role::rook ? 0 : officer == Role::knight ? 1 : 2;
        return (flank != Flank::king ? file_squares(file) : 0) | (flank != Flank::queen ? file_squares(7 - file) : 0);
    }

    /// A file, a rank or both. Ranks count from the mover's side.
    Bitboard take_place() {
        const Flank flank = take_flank();
        const Bitboard files = files_of(flank, take_officer());
        int rank = take("sq") ? 0 : -1;
        if (rank < 0 && !rest_.empty() && rest_[0] >= '1' && rest_[0] <= '8') {
            rank = rest_[0] - '1';
            rest_.remove_prefix(1);
        }
        return rank < 0 ? files : files & rank_squares(us_ == Side::white ? rank : 7 - rank);
    }

    /// `K`, `KN`, `QBP`, and then perhaps his place, as in `R/1` or `N(K5)`.
    std::optional<Man> take_man(Side side) {
        const Flank flank = take_flank();
        const Role officer = take_officer();
        Man man{flank == Flank::king ? Role::king : Role::queen, all_squares};
        if (take("P")) {
            man = {Role::pawn, files_of(flank, officer)};
        } else if (officer != Role::none) {
            man = {officer, men_of_flank(history_, side, officer, flank)};
        } else if (flank == Flank::either) {
            return std::nullopt;
        }
        const bool bracketed = take("(");
        if (bracketed || take("/")) man.squares &= take_place();
        if (bracketed && !take(")")) return std::nullopt;
        return man;
    }

    /// `=Q`, `(Q)` or `/Q` at the end, or a bare letter after the rank.
    void take_promotion() {
        for (const char letter : {'Q', 'R', 'B', 'N'}) {
            const bool bare = rest_.ends_with(std::string{'8', letter}) && take_last(std::string{letter});
            if (bare || take_last(std::string{'=', letter}) || take_last(std::string{'(', letter, ')'}) ||
                take_last(std::string{'/', letter})) {
                move_.promotion = letter;
                return;
            }
        }
    }

    bool take_move() {
        const auto mover = take_man(us_);
        if (!mover) return false;
        move_.piece = letter_of(mover->role);
        move_.from = CellSet{mover->squares};
        if (mover->role == Role::pawn) take_promotion();
        move_.captures = take("x") || take("X") || take("×") || take(":");
        if (!*move_.captures) {
            const Bitboard targets = take("-") ? take_place() : all_squares;
            move_.to = CellSet{targets};
            return std::popcount(targets) <= 2;
        }
        const auto victim = take_man(~us_);
        if (!victim) return false;
        move_.captured = letter_of(victim->role);
        move_.to = CellSet{victim->squares};
        move_.claimed |= sign::capture;
        return true;
    }

    /// `Castles`, `Castles K`, `Castles QR` or `Castles(Q)`.
    bool take_castling() {
        const bool bracketed = take("(");
        const Flank flank = take_flank();
        take("R");
        move_.castling = true;
        move_.from = CellSet{all_squares};
        move_.to =
            CellSet{(flank != Flank::king ? file_squares(2) : 0) | (flank != Flank::queen ? file_squares(6) : 0)};
        return !bracketed || take(")");
    }

    History history_;
    Side us_;
    std::string plain_;  ///< the word without dots and spaces, and with `N` for `Kt`
    std::string_view rest_;
    Shorthand move_;
};

}  // namespace

std::optional<Shorthand> parse_descriptive(History history, std::string_view word) {
    return DescriptiveParser{history, word}.parse();
}

}  // namespace movetext::games::chess
