#include "reader/game_reader.hpp"

#include <fmt/core.h>

#include "reader/checks/results.hpp"
#include "reader/checks/style.hpp"
#include "reader/checks/tags.hpp"
#include "record/limits.hpp"
#include "syntax/comments.hpp"
#include "syntax/results.hpp"
#include "text/unicode.hpp"

namespace movetext::reader {

GameReader::GameReader(const games::Catalog& catalog, const ReadOptions& options)
    : catalog_{catalog}, options_{options}, recorder_{options}, loop_{options, report_}, tags_{block_} {}

void GameReader::read(std::string_view text, std::size_t begin, record::Game& game, const games::Variant* unnamed) {
    open(text, begin, unnamed);
    if (options_.wanted && !options_.wanted(block_)) {
        game.source = text::Span{begin, lexer_for(candidates_.empty() ? nullptr : candidates_[0]).skip_game()}.in(text);
        game.replayed = false;
        return;
    }
    if (candidates_.empty() || !candidates_[0]->fault.empty()) return refuse_variant(game);

    // Saying why a move fails is slow, so it waits until no other reading of the game does better.
    const bool record = options_.detail == Detail::moves;
    Reading reading = first_reading(*candidates_[0]);
    Run run = attempt(reading, record, false);
    if (run.first_refusal != Run::never) [[unlikely]] {
        reading = best_reading(reading, run);
        run = attempt(reading, record, true);
    }
    conclude(reading, run, game);
}

GameReader::Extent GameReader::skip(std::string_view text, std::size_t begin) {
    open(text, begin, nullptr);
    syntax::Lexer lexer = lexer_for(candidates_.empty() ? nullptr : candidates_[0]);
    const std::size_t end = lexer.skip_game();
    return {end, lexer.surely_ended()};
}

void GameReader::open(std::string_view text, std::size_t begin, const games::Variant* unnamed) {
    text_ = text;
    begin_ = begin;
    block_.read(text, begin);
    tags_ = KnownTags{block_};
    find_candidates(unnamed != nullptr ? unnamed : options_.variant);
}

syntax::Lexer GameReader::lexer_for(const games::Variant* variant) const {
    return {text_,
            block_.end,
            {.script = variant == nullptr ? games::Script::algebraic : variant->script,
             .result_tag = said(tags_.result),
             .tagged = !block_.tags.empty(),
             .short_cuts = options_.short_cuts}};
}

games::Position& GameReader::position_of(const games::Variant& variant) {
    for (const auto& position : positions_) {
        if (&position->variant() == &variant) return *position;
    }
    return *positions_.emplace_back(variant.start());
}

Run GameReader::attempt(Reading reading, bool record, bool explain) {
    report_.clear();
    syntax::Lexer lexer = lexer_for(reading.variant);
    games::Position& position = position_of(*reading.variant);
    position.use_dialect(reading.dialect);
    position.reset();
    start_fen_.clear();
    set_up_ = true;

    const std::string_view fen = said(tags_.fen);
    if (!fen.empty()) {
        const games::SetUpOutcome outcome = position.set_up(fen);
        if (!outcome) {
            report_.add(record::Code::bad_fen, tags_.fen->span, "the FEN cannot be used: " + outcome.error());
            set_up_ = false;
            return {.end = lexer.skip_game(), .first_refusal = begin_, .whole = false};
        }
        for (const std::string& claim : *outcome) report_.add(record::Code::dropped_right, tags_.fen->span, claim);
    }
    if (options_.fens || (!fen.empty() && options_.detail != Detail::verdict)) start_fen_ = position.fen();
    first_half_move_ = position.half_move();
    if (record) {
        recorder_.begin(*reading.variant);
        for (const text::Span span : block_.comments) recorder_.comment(syntax::comment_words(span.in(text_)));
    }
    return loop_.run(lexer, position,
                     {.text = text_,
                      .recorder = record ? &recorder_ : nullptr,
                      .dialect = reading.dialect,
                      .set_up = !fen.empty(),
                      .explain = explain});
}

void GameReader::conclude(Reading reading, const Run& run, record::Game& game) {
    const games::Variant& variant = *reading.variant;
    games::Position& position = position_of(variant);
    game.source = text::Span{begin_, run.end}.in(text_);
    game.variant = &variant;
    game.dialect = reading.dialect;
    if (!options_.notation.empty() && variant.dialect(options_.notation) > 0) game.spelled_language = options_.notation;
    game.plies = run.plies;
    game.closed = !run.result.empty();
    game.result = settle_result(run, tags_, variant.script);
    if (run.whole) game.ending = position.ending();
    check_results(run, tags_, variant, game.ending, report_);

    const bool breaks_off = run.end == text_.size() && !game.closed && variant.script == games::Script::algebraic;
    if (breaks_off && game.result != "*" && run.plies > 0 && run.whole && !game.ending) {
        report_.add(record::Code::cut_off, {run.end, run.end},
                    fmt::format("the text ends before the result {} that the tag names", excerpt(game.result)));
    }
    report_guesses(reading, run);
    if (options_.style) {
        check_style(text_, {begin_, run.end}, block_, lexer_for(&variant), variant, first_half_move_, report_);
    }
    if (set_up_ && options_.detail != Detail::verdict) {
        game.start_fen = std::move(start_fen_);
        if (run.whole && !game.ending) game.ending = position.automatic_draw();
        if (options_.detail == Detail::moves) game.fen = position.fen();
    }
    hand_over(game, set_up_ && options_.detail == Detail::moves);
    if (set_up_ && options_.inspect) options_.inspect(game, position);
}

void GameReader::refuse_variant(record::Game& game) {
    const games::Variant* faulty = candidates_.empty() ? nullptr : candidates_[0];
    game.source = text::Span{begin_, lexer_for(faulty).skip_game()}.in(text_);
    game.result = settle_result({}, tags_, games::Script::draughts);
    game.closed = true;
    report_.clear();
    const text::Span span = naming_tag_ != nullptr ? naming_tag_->span : text::Span{begin_, begin_};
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
    hand_over(game, false);
}

void GameReader::hand_over(record::Game& game, bool recorded) {
    check_tags(block_, options_.style, report_);
    if (game.source.size() > record::limits::game_bytes && !report_.has(record::Code::limit_exceeded)) {
        report_.add(record::Code::limit_exceeded, {begin_, begin_},
                    fmt::format("the game has more than {} bytes", record::limits::game_bytes));
    }
    game.naming = naming_;
    game.valid = !report_.has_errors();
    game.oversized = report_.has(record::Code::limit_exceeded);
    if (report_.empty() && options_.detail == Detail::verdict) return;

    const bool utf8 = text::is_utf8(game.source);
    game.findings = report_.take(text_, {begin_, begin_ + game.source.size()}, utf8);
    game.tags.reserve(block_.tags.size());
    for (const syntax::WrittenTag& tag : block_.tags) {
        record::Tag& kept = game.tags.emplace_back(record::Tag{std::string{tag.name}, tag.value()});
        if (!utf8) kept = {text::as_utf8(kept.name), text::from_windows_1252(kept.value)};
    }
    if (recorded) game.main_line = recorder_.finish(utf8);
}

}  // namespace movetext::reader
