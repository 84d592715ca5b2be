#include "tools/annotate/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/failure.hpp"
#include "text/unicode.hpp"
#include "tools/annotate/deadline.hpp"

namespace movetext::annotate {
namespace {

constexpr std::size_t longest_better_line = 8;

/// Notes the line that the engine would play in place of the last move, as far as it is legal.
void note_better_line(games::Position& position, const std::vector<std::string>& moves, AnalysedMove& analysed) {
    position.branch();
    for (const std::string& move : moves) {
        if (analysed.better.size() == longest_better_line || !play_engine_move(position, move, analysed.better)) break;
        if (analysed.best.empty()) analysed.best = position.last_move();
    }
    position.rejoin();
}

class Analyst {
public:
    Analyst(record::Walker& walker, engine::Engine& engine)
        : engine_{engine}, walker_{walker}, position_{&walker.position()}, probe_{position_->variant().start()} {
        begin_here();
    }

    AnalysedMove analyse(const record::Move& move) {
        const View before = view_ ? std::move(*view_) : look();
        const record::Ply ply = walker_.play(move);
        const bool chosen = (ply.signs() & (games::sign::pass | games::sign::uncounted)) == 0;
        const std::string played = position_->last_move(games::Notation::engine);
        if (chosen && (ply.signs() & games::sign::illegal) == 0) {
            history_.append(std::exchange(unmoved_, false) ? " moves " : " ").append(played);
        } else {
            begin_here();  // few engines accept a null move, and none an illegal one
        }
        const View& after = view_.emplace(look());
        AnalysedMove analysed{.scores = {ply.side, before.score, after.score}, .chosen = chosen, .wins = after.won};
        // A drop after the engine's own choice shows only that it now sees further.
        if (chosen && !before.line.empty() && before.line.front() != played) analysed.fault = judge(analysed.scores);
        if (analysed.fault) note_better_line(*position_, before.line, analysed);
        if (walker_.settle()) begin_here();
        return analysed;
    }

private:
    struct View {
        Score score;  ///< for White
        std::vector<std::string> line;
        bool won = false;
    };

    void begin_here() {
        const std::string fen = position_->fen();
        history_ = fen == position_->variant().start()->fen() ? "startpos" : "fen " + fen;
        unmoved_ = true;
        view_.reset();
    }

    /// Where the game is over, the rules answer instead of the engine.
    View look() {
        if (const auto ending = position_->ending()) {
            if (!ending->winner) return {};
            return {.score = seen_by(*ending->winner, {.mate = true, .value = 1}), .won = true};
        }
        // An engine may crash on what only --lenient accepts.
        if (const auto outcome = probe_->set_up(position_->fen()); !outcome) {
            throw engine::Failure{"cannot be given a position in which " + outcome.error()};
        }
        engine::Opinion opinion = engine_.search(history_);
        const games::Side mover = position_->turn();
        if (std::vector<record::Node> best; !play_engine_move(*position_, opinion.line.front(), best)) {
            throw engine::Failure{fmt::format("chose \"{}\", which is no legal move in {}",
                                              text::clipped(text::as_utf8(opinion.line.front()), 20),
                                              position_->fen())};
        }
        // Some engines say "mate 0" with a move that mates, and others of the side that is mated.
        if (const auto ending = position_->ending(); ending && ending->winner == mover) opinion.score = {true, 1};
        position_->undo();
        return {seen_by(mover, opinion.score), std::move(opinion.line)};
    }

    engine::Engine& engine_;
    record::Walker& walker_;
    games::Position* position_;
    std::unique_ptr<games::Position> probe_;
    std::string history_;  ///< the moves are sent too, so that the engine sees repetitions
    bool unmoved_ = true;
    std::optional<View> view_;  ///< of the position on the board
};

}  // namespace

bool play_engine_move(games::Position& position, const std::string& move, std::vector<record::Node>& line) {
    const std::vector<std::string> legal = position.legal_moves(games::Notation::engine);
    const auto found = std::ranges::find(legal, move);
    if (found == legal.end()) return false;
    const games::Signs made = position.play_nth(static_cast<std::size_t>(found - legal.begin()));
    line.emplace_back(text::Span{}, record::Node::Kind::move, position.last_code(), made);
    return true;
}

std::optional<Analysis> analyse(const record::Game& game, record::Walker& walker, engine::Engine& engine) {
    Analysis analysis{.engine = engine.description()};
    walker.start(game);
    Analyst analyst{walker, engine};
    for (const record::Move move : game.main_line().moves()) {
        if (Deadline::signal() != 0) return std::nullopt;
        analysis.moves.push_back(analyst.analyse(move));
    }
    return analysis;
}

}  // namespace movetext::annotate
