#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "reader/game_reader.hpp"
#include "reader/named_variant.hpp"

// Which rules and which dialect a game is read by.
namespace movetext::reader {
namespace {

/// Whether a movetext opens tidily with one of the three usual moves of chess, which open no other game.
bool plainly_opens_chess(std::string_view movetext) {
    const std::size_t number = movetext.starts_with("\n\n1.") ? 4 : movetext.starts_with("\r\n\r\n1.") ? 6 : 0;
    if (number == 0 || movetext.size() < 16) return false;
    const char* const move = movetext.data() + number + (movetext[number] == ' ' ? 1 : 0);
    return (std::memcmp(move, "e4 ", 3) == 0) | (std::memcmp(move, "d4 ", 3) == 0) |
           (std::memcmp(move, "Nf3 ", 4) == 0);
}

}  // namespace

void GameReader::find_candidates() {
    const games::Variant* const given = std::exchange(game_->variant, nullptr);
    const games::Variant* const unnamed = given != nullptr ? given : options_.variant;
    tags_ = KnownTags{*game_};
    candidates_.clear();
    const NamedVariant named = named_variant(catalog_, tags_);
    naming_tag_ = named.tag;
    if (named.tag != nullptr || unnamed != nullptr) {
        game_->naming = named.tag != nullptr ? record::Naming::tag : record::Naming::option;
        if (const games::Variant* variant = named.tag != nullptr ? named.variant : unnamed)
            candidates_.push_back(variant);
        return;
    }
    if (options_.short_cuts && tags_.fen == nullptr && tags_.red == nullptr &&
        plainly_opens_chess(text_.substr(tags_end_)))
        return candidates_.push_back(&catalog_.chess());
    syntax::Lexer lexer = lexer_for(nullptr);
    const syntax::Token first = lexer.next_move();
    const std::string_view rest = first.kind == syntax::Token::Kind::move ? text_.substr(first.span.begin) : "";
    games::Clues clues{.fen = said(tags_.fen),
                       .first_move = first.word,
                       .result = said(tags_.result),
                       .red_tag = tags_.red != nullptr,
                       .pdn_name = pdn_name_};
    const bool set_up_first = !clues.fen.empty() && !rest.empty();
    if (!set_up_first) clues.rest = rest;
    catalog_.infer(clues, candidates_);
    if (!set_up_first || candidates_.size() == 1) return;
    // Where a set-up leaves a choice, all the moves are clues, and those of the next game must not be.
    clues.rest = rest.substr(0, lexer.skip_game() - first.span.begin);
    catalog_.infer(clues, candidates_);
}

std::string_view GameReader::named_language() const {
    // Words that a decoder made from codes are in the usual dialect, whatever else they might mean.
    if (game_->coded_moves && likeliest() != nullptr && !likeliest()->dialects.empty())
        return likeliest()->dialects[0].code;
    return options_.language.empty() ? said(tags_.piece_letters) : options_.language;
}

GameReader::Reading GameReader::first_reading(const games::Variant& variant) const {
    const std::string_view language = named_language();
    return {&variant, language.empty() ? 0 : variant.dialect(language).value_or(0)};
}

/// The first reading under which the whole game replays, else the one that gets furthest.
GameReader::Reading GameReader::best_reading(Reading first, const Replay& first_run) {
    std::size_t best_reach = 0;
    Reading best = best_dialect(first, first_run, best_reach);
    for (std::size_t i = 1; i < candidates_.size() && best_reach != Replay::never; ++i) {
        const Reading usual = first_reading(*candidates_[i]);
        std::size_t reach = 0;
        const Reading reading = best_dialect(usual, attempt(usual, false), reach);
        if (reach > best_reach) {
            best = reading;
            best_reach = reach;
        }
    }
    return best;
}

GameReader::Reading GameReader::best_dialect(Reading usual, const Replay& usual_run, std::size_t& reach) {
    const games::Variant& variant = *usual.variant;
    reach = usual_run.first_refusal;
    if (reach == Replay::never || !game_->has_board || variant.dialects.empty() || variant.dialect(named_language()))
        return usual;

    const std::size_t unreadable = count_unreadable(usual);
    Reading best = usual;
    std::uint64_t best_key = 0;
    for (std::size_t dialect = 1; dialect < variant.dialects.size(); ++dialect) {
        const bool foreign = variant.dialects[dialect].foreign;
        if (foreign && unreadable == 0) continue;
        const Reading reading{&variant, static_cast<int>(dialect)};
        const std::size_t its_reach = attempt(reading, false).first_refusal;
        const std::uint64_t key = positions_.of(variant).key();
        if (its_reach == Replay::never && reach == Replay::never && key != best_key) {
            reach = usual_run.first_refusal;  // two languages make two different games of it
            return usual;
        }
        // One mistyped letter is no other language; a game with a fault must be mostly in it.
        if (its_reach <= reach ||
            (foreign && its_reach != Replay::never && 2 * count_unreadable(reading) + 1 >= unreadable)) {
            continue;
        }
        best = reading;
        best_key = key;
        reach = its_reach;
    }
    return best;
}

std::size_t GameReader::count_unreadable(Reading reading) {
    games::Position& position = positions_.of(*reading.variant);
    position.use_dialect(reading.dialect);
    std::size_t count = 0;
    syntax::Lexer lexer = lexer_for(reading.variant);
    for (auto token = lexer.next_move(); token.kind != syntax::Token::Kind::end; token = lexer.next_move()) {
        count += position.is_move(token.word) ? 0 : 1;
    }
    return count;
}

void GameReader::report_guesses(Reading reading, const Replay& run) {
    const games::Variant& variant = *reading.variant;
    const bool foreign = reading.dialect != first_reading(variant).dialect &&
                         variant.dialects[static_cast<std::size_t>(reading.dialect)].foreign;
    const bool guessed = game_->naming == record::Naming::inferred && !variant.is_default;
    if (!foreign && !guessed) return;

    const text::Span span = lexer_for(&variant).next_move().span;
    if (foreign) {
        report_.add(
            record::Code::piece_letters, span,
            "the moves were read with " + variant.dialects[static_cast<std::size_t>(reading.dialect)].description);
    }
    if (!guessed) return;
    if (run.first_refusal != Replay::never) {
        report_.add_hint_to_errors(
            fmt::format("the record names no game, so it was read as {}; --variant names another", variant.name));
    } else if (&variant != candidates_[0]) {
        report_.add(record::Code::doubtful_variant, span,
                    fmt::format("the record names no game; it is not valid as {}, and was read as {} (see --variant)",
                                candidates_[0]->name, variant.name));
    } else if (options_.style) {
        report_.add(record::Code::inferred_variant, span, "the record names no game; it was read as " + variant.name);
    }
}

void GameReader::report_second_reading(Reading reading) {
    const games::Variant& variant = *reading.variant;
    if (reading.dialect != 0 || variant.dialect(named_language())) return;
    syntax::Lexer lexer = lexer_for(&variant);
    const auto first = lexer.next_move_in_line();
    // The dialects differ only in the squares that letters name, and then they do so from the first move on.
    if (!first || std::ranges::none_of(lexer.written(*first), [](char c) { return c >= 'a' && c <= 'l'; })) return;

    games::Position& position = positions_.of(variant);
    const auto play_first = [&](int dialect) {
        position.rewind(0);
        position.use_dialect(dialect);
        return position.play(first->word);
    };
    const games::Played usual = play_first(0);
    const games::Played other = play_first(1);
    if (!other.legal() || (usual.legal() && other.code == usual.code)) return;
    while (const auto next = lexer.next_move_in_line()) {
        if (!position.play(next->word).legal()) return;
    }
    report_
        .add(record::Code::doubtful_notation, first->span,
             fmt::format("the moves were read with {}, but make another legal game with {}",
                         variant.dialects[0].description, variant.dialects[1].description))
        .hints = {fmt::format("--language {} or --language {} says which is meant", variant.dialects[0].code,
                              variant.dialects[1].code)};
}

}  // namespace movetext::reader
