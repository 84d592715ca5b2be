#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "games/notation/letters.hpp"
#include "games/position.hpp"
#include "games/repetitions.hpp"
#include "games/rules.hpp"

namespace movetext::games {

/// The Position of any Rules. Each move copies the state into the next slot, so taking back costs nothing.
template <Rules R>
class RuledPosition final : public Position {
public:
    RuledPosition(const Variant& variant, std::shared_ptr<const R> rules)
        : Position{variant, *rules->layout()}, rules_{std::move(rules)}, slots_(2) {
        begin_at(rules_->start());
    }
    RuledPosition(const RuledPosition&) = delete;
    RuledPosition& operator=(const RuledPosition&) = delete;

    std::unique_ptr<Position> clone() const override {
        auto copy = std::make_unique<RuledPosition>(variant(), rules_);
        copy->slots_.assign(slots_.begin(), slots_.begin() + static_cast<std::ptrdiff_t>(steps() + 2));
        copy->now_ = &copy->slots_[steps()];
        copy->branches_ = branches_;
        copy->dialect_ = dialect_;
        return copy;
    }

    void reset() override { begin_at(rules_->start()); }
    SetUpOutcome set_up(std::string_view fen, Rigour rigour) override try {
        SetUp<State> set = rules_->set_up(fen, rigour);
        begin_at(set.state);
        return std::move(set.dropped);
    } catch (const BadFen& bad) {
        return tl::unexpected{bad.cause};
    }
    SetUpOutcome jump_to(std::string_view fen) override try {
        SetUp<State> set = rules_->set_up(fen, Rigour::strict);
        now_[1] = {.state = set.state, .move = {}, .made = sign::uncounted};
        advance();
        return std::move(set.dropped);
    } catch (const BadFen& bad) {
        return tl::unexpected{bad.cause};
    }

    Played play(std::string_view word) override {
        if constexpr (requires { rules_->short_cut(state(), word, slots_[0]); }) {
            Slot& next = now_[1];
            const Played played = dialect_ == 0 ? rules_->short_cut(state(), word, next) : left_to_the_rules;
            if (played.legal()) [[likely]] {
                next.made = played.made;
                next.is_move = true;
                advance();
                return played;
            }
        }
        return read_and_play(word);
    }
    Played play_leniently(std::string_view word) override {
        const Reading<Move> reading = read(word, Rigour::lenient);
        if (reading.refusal != Refusal::none) return {.refusal = reading.refusal};
        State after = state();
        const auto made = static_cast<Signs>(rules_->play(after, reading.move) | sign::illegal);
        const MoveCode code = rules_->encode(state(), reading.move);
        make(code, made);
        return {.claimed = reading.claimed, .made = made, .code = code};
    }
    void make(MoveCode code, Signs made) override {
        const Move move = rules_->decode(state(), code);
        Slot& next = now_[1];
        if constexpr (requires { rules_->remake(state(), move, made, next.state); }) {
            rules_->remake(state(), move, made, next.state);
        } else {
            rules_->play(next.state = state(), move);
        }
        next.move = move;
        next.made = made;
        next.is_move = true;
        advance();
    }
    Signs play_nth(std::size_t number) override { return step_by(moves().at(number)); }
    void rewind(std::size_t step) override {
        now_ = &slots_[std::min(steps(), step)];
        repetitions_.forget_from(steps() + 1);
    }
    void branch() override {
        branches_.push_back({steps(), *now_});
        repetitions_.forget_from(steps());
        --now_;
    }
    void rejoin() override {
        now_ = &slots_[branches_.back().step];
        *now_ = branches_.back().replaced;
        branches_.pop_back();
        repetitions_.forget_from(steps());
    }

    std::size_t steps() const override { return static_cast<std::size_t>(now_ - slots_.data()); }
    Side turn() const override { return std::invoke(&State::turn, state()); }
    int half_move() const override { return state().half_move; }
    int quiet_plies() const override { return state().quiet_plies; }
    std::string fen() const override { return rules_->fen(state()); }
    std::uint64_t key_at(std::size_t step) const override { return rules_->key(slots_[step].state); }
    std::uint64_t book_key() const override {
        if constexpr (requires { rules_->book_key(state()); }) return rules_->book_key(state());
        return key();
    }
    Signs signs_at(std::size_t step) const override { return slots_[step].made; }
    Diagram diagram_at(std::size_t step) const override {
        const State& then = slots_[step].state;
        Diagram diagram{.layout = rules_->layout(), .last_move = trace_at(step)};
        diagram.cells.assign(layout().files * layout().ranks, Diagram::empty);
        for (const Cell cell : rules_->cells_of(then, Side::white) | rules_->cells_of(then, Side::black)) {
            diagram.cells[cell] = rules_->man_at(then, cell);
        }
        if constexpr (requires { rules_->checked_king(then); }) {
            if (const Cell king = rules_->checked_king(then); king != no_cell) diagram.check = king;
        }
        if constexpr (requires { rules_->hands(then); }) diagram.hands = rules_->hands(then);
        if constexpr (requires { rules_->notes(then); }) diagram.notes = rules_->notes(then);
        return diagram;
    }
    bool shuffled_castling() const override {
        if constexpr (requires { rules_->shuffled_castling(state()); }) return rules_->shuffled_castling(state());
        return false;
    }

    char man_at(Cell cell) const override { return rules_->man_at(state(), cell); }
    CellSet cells_of(char letter) const override {
        if constexpr (requires { rules_->cells_lettered(state(), letter); })
            return rules_->cells_lettered(state(), letter);
        CellSet found;
        for (const Cell cell : cells_of(side_of_letter(letter))) {
            if (man_at(cell) == letter) found.add(cell);
        }
        return found;
    }
    CellSet cells_of(Side side) const override { return rules_->cells_of(state(), side); }
    CellSet attackers([[maybe_unused]] Cell cell) const override {
        if constexpr (requires { rules_->attackers(state(), cell); }) return rules_->attackers(state(), cell);
        return {};
    }

    MoveCode last_code() const override { return rules_->encode(now_[-1].state, now_->move); }
    MoveDetails last_details() const override {
        return now_->is_move ? rules_->details(now_[-1].state, now_->move) : MoveDetails{};
    }
    std::string_view spell_last(Notation notation) const override {
        if constexpr (requires { rules_->spell(state(), now_->move, state(), notation, short_word_); }) {
            return rules_->spell(now_[-1].state, now_->move, now_->state, notation, short_word_);
        } else {
            word_.clear();
            rules_->write(now_[-1].state, now_->move, now_->state, notation, word_);
            return word_;
        }
    }
    Trace trace_at(std::size_t step) const override {
        return slots_[step].is_move ? rules_->trace(slots_[step - 1].state, slots_[step].move) : Trace{};
    }

    std::vector<std::string> legal_moves(Notation notation) const override {
        std::vector<std::string> words;
        words.reserve(moves().size());
        for (const Move& move : moves_) words.push_back(spelled(move, notation));
        return words;
    }
    std::size_t count_moves() const override { return moves().size(); }
    std::uint64_t perft(int depth) const override {
        if constexpr (requires { rules_->perft(state(), depth); }) return rules_->perft(state(), depth);
        std::vector<Move> stack;
        return depth <= 0 ? 1 : count_leaves(state(), depth, stack);
    }
    bool is_move(std::string_view word) const override {
        if (has_usual_form(word) || shorthand(word)) return true;
        const std::string latin = with_latin_letters(word);
        return !latin.empty() && is_move(latin);
    }
    Explanation explain(std::string_view word) const override {
        if (has_usual_form(word) || !is_move(word)) return rules_->explain(history(), word, dialect_);
        const auto written = shorthand(word);
        if (!written) return explain(with_latin_letters(word));
        Explanation why;
        for (const Move& move : fitting(*written)) why.candidates.push_back(spelled(move, Notation::standard));
        why.cause = why.candidates.empty() ? "no legal move fits it" : "more than one legal move fits it";
        return why;
    }

    std::optional<Ending> ending() const override { return rules_->ending(state()); }
    int repetitions() const override {
        constexpr std::size_t longest_search = 200;
        const std::size_t reach = reach_at(steps());
        if (reach > longest_search) {
            return repetitions_.count(
                steps(), [&](std::size_t step) { return repetition_key(step); },
                [&](std::size_t step) { return reach_at(step); });
        }
        std::optional<std::uint64_t> now;
        int count = 1;
        for (std::size_t back = 2; back <= reach; back += 2) {
            if constexpr (requires { rules_->may_repeat(state(), state()); }) {
                if (!rules_->may_repeat((now_ - back)->state, state())) continue;
            }
            if (!now) now = repetition_key(steps());
            count += repetition_key(steps() - back) == now ? 1 : 0;
        }
        return count;
    }
    std::optional<std::string> claimable_draw() const override {
        if (auto claim = Position::claimable_draw()) return claim;
        if constexpr (requires { rules_->claimable_draw(history()); }) return rules_->claimable_draw(history());
        return std::nullopt;
    }
    std::optional<Ending> automatic_draw() const override {
        const bool by_repetition = repeated(variant().draws.automatic_repetitions);
        const bool by_count = quiet_for(variant().draws.automatic_quiet);
        if constexpr (requires { rules_->may_be_drawn(state()); }) {
            if (!by_repetition && !by_count && !rules_->may_be_drawn(state())) return std::nullopt;
        }
        if (auto end = ending()) return end->stops_play ? std::nullopt : end;
        if (by_repetition) {
            return Ending{.name = "fivefold-repetition", .description = "fivefold repetition", .stops_play = false};
        }
        if (by_count) {
            return Ending{.name = "seventy-five-moves", .description = "the 75-move rule", .stops_play = false};
        }
        return std::nullopt;
    }

private:
    std::uint64_t repetition_key(std::size_t step) const {
        if constexpr (requires { rules_->repetition_key(state()); }) return rules_->repetition_key(slots_[step].state);
        return key_at(step);
    }

    using State = typename R::State;
    using Move = typename R::Move;
    using Slot = Step<State, Move>;
    using StateBytes = std::array<unsigned char, sizeof(State)>;

    struct Branch {
        std::size_t step;
        Slot replaced;
    };

    const State& state() const { return now_->state; }
    std::span<const Slot> history() const { return {slots_.data(), steps() + 1}; }
    bool has_usual_form(std::string_view word) const {
        if constexpr (requires { rules_->is_readable(word, 0); }) return rules_->is_readable(word, dialect_);
        return rules_->read(state(), word, dialect_, Rigour::strict).refusal != Refusal::unreadable;
    }
    bool quiet_for(int plies) const { return plies > 0 && state().quiet_plies >= plies; }

    /// How many steps back the position at `step` may have stood before.
    std::size_t reach_at(std::size_t step) const {
        const State& then = slots_[step].state;
        int plies = then.quiet_plies;
        if constexpr (requires { rules_->reversible_plies(then); }) plies = rules_->reversible_plies(then);
        return std::min(step, static_cast<std::size_t>(plies));
    }

    void begin_at(const State& start) {
        slots_[0] = {.state = start, .move = {}};
        now_ = slots_.data();
        branches_.clear();
        repetitions_.forget_from(0);
    }

    std::string spelled(const Move& move, Notation notation) const {
        State after = state();
        rules_->play(after, move);
        std::string word;
        rules_->write(state(), move, after, notation, word);
        return word;
    }

    std::optional<Shorthand> shorthand([[maybe_unused]] std::string_view word) const {
        if constexpr (requires { rules_->shorthand(history(), word, dialect_); })
            return rules_->shorthand(history(), word, dialect_);
        return std::nullopt;
    }

    std::vector<Move> fitting(const Shorthand& written) const {
        std::vector<Move> fit;
        std::vector<Move> checks;
        for (const Move& move : moves()) {
            if (!written.fits(rules_->details(state(), move))) continue;
            fit.push_back(move);
            if (State after = state(); (rules_->play(after, move) & written.claimed & sign::check) != 0)
                checks.push_back(move);
        }
        // That a move gives check may be all that tells it from another.
        return checks.empty() ? fit : checks;
    }

    [[gnu::always_inline]] Reading<Move> read(std::string_view word, Rigour rigour) const {
        const Reading<Move> reading = rules_->read(state(), word, dialect_, rigour);
        return reading.refusal == Refusal::unreadable ? read_rare_form(word, rigour) : reading;
    }

    [[gnu::cold]] Reading<Move> read_rare_form(std::string_view word, Rigour rigour) const {
        if (const auto written = shorthand(word)) {
            const std::vector<Move> fit = fitting(*written);
            if (fit.size() == 1) return {.claimed = written->claimed, .move = fit[0]};
            return {.refusal = fit.empty() ? Refusal::illegal : Refusal::ambiguous};
        }
        const std::string latin = with_latin_letters(word);
        return latin.empty() ? Reading<Move>{.refusal = Refusal::unreadable} : read(latin, rigour);
    }

    [[gnu::noinline]] Played read_and_play(std::string_view word) {
        const Reading<Move> reading = read(word, Rigour::strict);
        if (reading.refusal != Refusal::none) [[unlikely]] {
            return {.refusal = reading.refusal};
        }
        const MoveCode code = rules_->encode(state(), reading.move);
        return {.claimed = reading.claimed, .made = step_by(reading.move), .code = code};
    }

    [[gnu::always_inline]] Signs step_by(const Move& move) {
        Slot& next = now_[1];
        next.move = move;
        next.is_move = true;
        const Signs made = next.made = rules_->play(next.state = state(), move);
        advance();
        return made;
    }

    /// Keeps a free slot above the top.
    void advance() {
        if (++now_ == &slots_.back()) [[unlikely]] {
            grow();
        }
#ifndef NDEBUG
        const State& before = now_[-1].state;
        if (now_->is_move) check_move(rules_->cells_of(before, Side::white), rules_->cells_of(before, Side::black));
#endif
    }

    [[gnu::noinline]] void grow() {
        const std::size_t step = steps();
        slots_.resize(slots_.size() * 2);
        now_ = &slots_[step];
    }

    /// A search tries one position's moves in turn, so they are kept until it asks about another.
    const std::vector<Move>& moves() const {
        static_assert(std::is_trivially_copyable_v<State>);
        StateBytes bytes;
        std::memcpy(bytes.data(), &state(), sizeof(State));
        if (bytes == moves_of_) return moves_;
        moves_.clear();
        rules_->legal_moves(state(), moves_);
        moves_of_ = bytes;
        return moves_;
    }

    std::uint64_t count_leaves(const State& from, int depth, std::vector<Move>& stack) const {
        const std::size_t first = stack.size();
        rules_->legal_moves(from, stack);
        const std::size_t last = stack.size();
        std::uint64_t leaves = depth == 1 ? last - first : 0;
        for (std::size_t i = first; depth > 1 && i < last; ++i) {
            State next = from;
            rules_->play(next, stack[i]);
            leaves += count_leaves(next, depth - 1, stack);
        }
        stack.resize(first);
        return leaves;
    }

    std::shared_ptr<const R> rules_;
    std::vector<Slot> slots_;
    Slot* now_ = nullptr;  ///< the last step
    std::vector<Branch> branches_;
    mutable RepetitionTable repetitions_;
    mutable std::vector<Move> moves_;
    mutable std::optional<StateBytes> moves_of_;
    mutable std::string word_;
    mutable std::array<char, 16> short_word_{};
};

/// The start of `variant` under rules built from `arguments`.
template <Rules R, class... Arguments>
std::unique_ptr<Position> make_position(const Variant& variant, Arguments&&... arguments) {
    return std::make_unique<RuledPosition<R>>(variant,
                                              std::make_shared<const R>(std::forward<Arguments>(arguments)...));
}

}  // namespace movetext::games
