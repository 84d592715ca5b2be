#pragma once

#include <string_view>
#include <type_traits>
#include <utility>

#include "games/positions.hpp"
#include "record/game.hpp"

namespace movetext::record {

/// A move that has just been played.
struct Ply : Move {
    int half_move = 0;  ///< as Position::half_move() before the move
    games::Side side = games::Side::white;
};

/// Plays the moves of a game that has been read, so that a visitor sees each of them with its position.
/// One thread uses one walker, for any number of games.
///
///     walker.walk(game, [&](const Ply& ply) { print(walker.spell(), walker.position().fen()); });
class Walker {
public:
    /// Visits each move of the main line, and leaves the position at its end. A visitor may return false to stop
    /// there; the walk then returns false too. The game must have a board.
    template <class Visitor>
    bool walk(const Game& game, Visitor&& visit) {
        start(game);
        return walk_on(visit);
    }

    /// The same after start().
    template <class Visitor>
    bool walk_on(Visitor&& visit) {
        return walk_line(game_->main_line(), visit);
    }

    /// For a visitor to call: visits a variation of its move, and then restores the position.
    template <class Visitor>
    bool walk_variation(const Node& open, Visitor&& visit) {
        const Line line = Line::opened_by(open);
        if (skims_) {
            const int half_move = half_move_--;
            const bool whole = walk_line(line, visit);
            half_move_ = half_move;
            return whole;
        }
        const Notes outer = std::exchange(unsettled_, line.opening());
        position_->branch();
        const bool whole = walk_line(line, visit);
        position_->rejoin();
        unsettled_ = outer;
        return whole;
    }

    /// Visits every move in the order of the text, those of variations too. The visitor says whether to go on.
    template <class Visitor>
    bool walk_tree(const Game& game, Visitor&& visit) {
        return walk(game, TreeVisitor<Visitor>{*this, visit});
    }

    /// The position at the end of the main line, with every step that led to it.
    games::Position& to_end(const Game& game) {
        walk(game, [](const Ply& /*ply*/) {});
        return *position_;
    }

    /// Goes to the position before the first move.
    games::Position& start(const Game& game);

    /// In place of start(), for a walk that only asks for the spellings() of its plies. Where they all have their
    /// hints, none is played, and so position() stays at the start.
    void start_spelling(const Game& game);

    /// Goes to the position before the first move of a variation of the move at which another walker stands.
    void start_variation(const Walker& other, Line variation);
    /// Goes back to a step of the position, at which a move with these notes had just been played.
    void rewind(std::size_t step, Notes notes) {
        position_->rewind(step);
        unsettled_ = notes;
    }

    /// Plays one move, for a caller that finds its own way through the variations.
    [[gnu::always_inline]] Ply play(const Move& move) {
        settle();
        // Field by field, as a copy of the whole would wait for the stores that have just made it.
        const auto notes = [first = move.notes.nodes.data(), size = move.notes.nodes.size()] {
            return Notes{{first, size}};
        };
        if (skims_) return {{move.node, notes()}, half_move_, static_cast<games::Side>(half_move_++ % 2)};
        const int half_move = position_->half_move();
        const games::Side side = position_->turn();
        position_->make(move.code(), move.signs());
        unsettled_ = notes();
        return {{move.node, notes()}, half_move, side};
    }

    /// A visitor sees the position that its move made. This goes on to any set-up that follows the move, as the next
    /// move would, and says whether there was one.
    bool settle() { return !unsettled_.nodes.empty() && follow_set_ups(std::exchange(unsettled_, {})); }
    bool follow_set_ups(Notes notes);

    const Game& game() const { return *game_; }
    games::Position& position() const { return *position_; }
    /// The move that is being visited. The text lasts until the next call.
    std::string_view spell(games::Notation notation = games::Notation::standard) const {
        return position_->spell_last(notation);
    }
    /// The same, and quicker where the move has its hints.
    std::string_view spell(const Ply& ply, games::Notation notation = games::Notation::standard) const {
        if (ply.node->hints == 0 || notation != games::Notation::standard) return spell(notation);
        return spellings(ply).standard.in(room_.data());
    }
    /// The move must have its hints.
    games::Spellings spellings(const Ply& ply) const {
        return game_->variant->spellings_of(ply.code(), ply.signs(), ply.node->hints);
    }

private:
    template <class Visitor>
    struct TreeVisitor {
        Walker& walker;
        Visitor& visit;

        bool operator()(const Ply& ply) const {
            bool goes_on = visit(ply);
            for (const Node& open : ply.notes.variations()) goes_on = goes_on && walker.walk_variation(open, *this);
            return goes_on;
        }
    };

    template <class Visitor>
    bool walk_line(Line line, Visitor& visit) {
        for (const Move move : line.moves()) {
            if constexpr (std::is_void_v<std::invoke_result_t<Visitor&, const Ply&>>) {
                visit(play(move));
            } else if (!visit(play(move))) {
                return false;
            }
        }
        settle();
        return true;
    }

    games::Positions positions_;
    const Game* game_ = nullptr;
    games::Position* position_ = nullptr;
    bool skims_ = false;
    int half_move_ = 0;  ///< while it skims
    mutable std::array<char, text::ShortText::room> room_{};
    Notes unsettled_;  ///< whose set-ups are yet to be followed
};

}  // namespace movetext::record
