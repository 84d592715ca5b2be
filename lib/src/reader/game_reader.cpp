#include "reader/game_reader.hpp"

#include <fmt/format.h>

#include "reader/checks/results.hpp"
#include "reader/checks/style.hpp"
#include "reader/checks/tags.hpp"
#include "record/invariants.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/results.hpp"
#include "syntax/skim.hpp"
#include "syntax/tags.hpp"

namespace movetext::reader {

void GameReader::read(std::string_view text, record::Game& game) {
    if (open(text, game)) replay();
}

GameReader::Extent GameReader::skip(std::string_view text, std::size_t begin) {
    skipped_.clear();
    read_tags(text.substr(begin), skipped_);
    const auto [size, sure] = skip_moves();
    return {begin + size, sure};
}

GameReader::Extent GameReader::skip_moves() const {
    const syntax::Setting setting = setting_for(likeliest());
    if (const auto end = options_.short_cuts ? syntax::skim_moves(text_, tags_end_, setting) : std::nullopt)
        return {*end, true};
    syntax::Lexer lexer{text_, tags_end_, setting};
    return {lexer.skip_game(), lexer.surely_ended()};
}

bool GameReader::open(std::string_view text, record::Game& game) {
    read_tags(text, game);
    return is_wanted();
}

void GameReader::read_tags(std::string_view text, record::Game& game) {
    game_ = &game;
    text_ = text;
    tags_end_ = syntax::read_tags(text, game);
    tag_comments_ = game.nodes.size();
    find_candidates();
}

bool GameReader::is_wanted() {
    game_->replayed = !options_.wanted || options_.wanted(*game_);
    if (!game_->replayed) set_extent(skip_moves().end);
    return game_->replayed;
}

const games::Variant* GameReader::plain_chess() const {
    const bool plain = candidates_.size() == 1 && candidates_[0]->orthodox && !game_->tags.empty() &&
                       first_reading(*candidates_[0]).dialect == 0 && !options_.style && options_.short_cuts;
    return plain ? candidates_[0] : nullptr;
}

bool GameReader::accept(const Replay& run) {
    report_.clear();
    check_results(run, tags_, *candidates_[0], std::nullopt, report_);
    check_tags(game_->tags, false, report_);
    if (!report_.empty()) return false;
    game_->has_board = true;
    game_->start_fen = start_fen();
    note_run({candidates_[0]}, run);
    return true;
}

void GameReader::replay() {
    if (candidates_.empty() || !candidates_[0]->fault.empty()) return refuse_variant();

    // Saying why a move fails is slow, so it waits until no other reading of the game does better.
    Reading reading = first_reading(*candidates_[0]);
    Replay run = attempt(reading, false);
    if (run.first_refusal != Replay::never) [[unlikely]] {
        reading = best_reading(reading, run);
        run = attempt(reading, true);
    }
    conclude(reading, run);
}

syntax::Setting GameReader::setting_for(const games::Variant* variant) const {
    return {.forms = variant == nullptr ? games::TextForms{} : variant->forms,
            .result_tag = said(tags_.result),
            .tagged = !game_->tags.empty(),
            .short_cuts = options_.short_cuts};
}

syntax::Lexer GameReader::lexer_for(const games::Variant* variant) const {
    return {text_, tags_end_, setting_for(variant)};
}

Replay GameReader::attempt(Reading reading, bool explain) {
    report_.clear();
    syntax::Lexer lexer = lexer_for(reading.variant);
    games::Position& position = positions_.of(*reading.variant);
    position.use_dialect(reading.dialect);
    position.reset();
    game_->nodes.resize(tag_comments_);
    game_->has_board = true;
    game_->start_fen = said(tags_.fen);

    if (!game_->start_fen.empty()) {
        games::SetUpOutcome outcome = position.set_up(game_->start_fen);
        if (!outcome && options_.lenient) {
            if (auto lenient = position.set_up(game_->start_fen, games::Rigour::lenient)) {
                report_.add(record::Code::lenient_fen, tags_.fen->span,
                            "the FEN was accepted, although " + outcome.error());
                outcome = std::move(lenient);
            }
        }
        if (!outcome) {
            report_.add(record::Code::bad_fen, tags_.fen->span, "the FEN cannot be used: " + outcome.error());
            game_->has_board = false;
            const std::size_t end = lexer.skip_game();
            return {.end = end, .first_refusal = 0, .whole = false, .sealed = lexer.surely_ended()};
        }
        for (const std::string& claim : *outcome) report_.add(record::Code::dropped_right, tags_.fen->span, claim);
    }
    first_half_move_ = position.half_move();
    return loop_.run(lexer, position, *game_, {.dialect = reading.dialect, .explain = explain});
}

void GameReader::note_run(Reading reading, const Replay& run) {
    record::Game& game = *game_;
    set_extent(run.end);
    game.variant = reading.variant;
    game.dialect = reading.dialect;
    game.plies = run.plies;
    game.closed = !run.result.empty() || run.sealed;
    game.sealed = run.sealed;
    game.closing = run.result_span;
    game.result = settle_result(run, tags_, reading.variant->forms);
}

void GameReader::conclude(Reading reading, const Replay& run) {
    record::Game& game = *game_;
    const games::Variant& variant = *reading.variant;
    const games::Position& position = positions_.of(variant);
    note_run(reading, run);
    if (run.whole) game.ending = position.ending();
    if (run.whole && !game.ending) game.ending = position.automatic_draw();
    check_results(run, tags_, variant, game.ending, report_);

    const bool breaks_off =
        !game.closed && variant.forms.algebraic_moves && syntax::skip_blanks(text_, run.end) == text_.size();
    if (breaks_off && game.result != "*" && run.plies > 0 && run.whole && !game.ending) {
        report_.add(record::Code::cut_off, {run.end, run.end},
                    fmt::format("the text ends before the result {} that the tag names", excerpt(game.result)));
    }
    report_guesses(reading, run);
    if (options_.style) {
        check_roster(game, report_);
        if (!game.decoded) check_text_style(game, {text_, tags_end_, setting_for(&variant)}, first_half_move_, report_);
    }
    if (run.whole && variant.dialects.size() > 1 && !variant.dialects[1].foreign) report_second_reading(reading);
    hand_over();
}

void GameReader::refuse_variant() {
    const games::Variant* faulty = likeliest();
    syntax::Lexer lexer = lexer_for(faulty);
    set_extent(lexer.skip_game());
    game_->result = settle_result({}, tags_, games::pdn_forms);
    game_->closed = lexer.closed();
    game_->sealed = lexer.surely_ended();
    report_.clear();
    const text::Span span = naming_tag_ != nullptr ? naming_tag_->span : text::Span{};
    if (faulty != nullptr) {
        report_.add(record::Code::unknown_variant, span,
                    fmt::format("the rules of {} were not fully understood: {}", faulty->name, faulty->fault));
    } else {
        report_
            .add(record::Code::unknown_variant, span,
                 fmt::format("{} \"{}\" names no game whose rules are known", naming_tag_->name,
                             excerpt(said(naming_tag_))))
            .hints = {"--list-variants shows the games; --rules FILE adds more"};
    }
    hand_over();
}

void GameReader::set_extent(std::size_t end) {
    game_->source = text_.substr(0, end);
}

void GameReader::hand_over() {
    record::Game& game = *game_;
    check_tags(game.tags, options_.style, report_);
    if (game.source.size() > record::limits::game_bytes && !report_.has(record::Code::limit_exceeded)) {
        report_.add(record::Code::limit_exceeded, {},
                    fmt::format("the game has more than {} bytes", record::limits::game_bytes));
    }
    if (!game.has_board) game.nodes.clear();
    game.valid = !report_.has_errors();
    game.oversized = report_.has(record::Code::limit_exceeded);
    if (!report_.empty()) game.findings = report_.take(game.source);
    if (options_.nodes) record::check_invariants(game);
}

}  // namespace movetext::reader
