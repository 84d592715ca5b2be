#include "reader/refusal.hpp"

#include <fmt/format.h>

#include "games/notation/wording.hpp"
#include "reader/report.hpp"
#include "reader/suggestions.hpp"

namespace movetext::reader {
namespace {

/// Enough to tell the move that was played from one that merely lasts a while.
constexpr std::size_t most_later_moves = 60;

std::vector<std::string> later_moves(syntax::Lexer lexer) {
    std::vector<std::string> words;
    while (words.size() < most_later_moves) {
        const auto token = lexer.next_move_in_line();
        if (!token) break;
        words.emplace_back(token->word);
    }
    return words;
}

std::string_view verdict_of(games::Refusal refusal) {
    return refusal == games::Refusal::unreadable  ? "is not a move"
           : refusal == games::Refusal::ambiguous ? "is ambiguous"
                                                  : "is illegal";
}

/// Whether the text numbers this very move as the other side's.
bool numbered_as_opponents(const RefusedMove& move, int half_move) {
    if (!move.odd_number) return false;
    const syntax::Token& number = *move.odd_number;
    if (!text::trim(text::Span{number.span.end, move.token.span.begin}.in(move.rest.text())).empty()) return false;
    return 2 * (number.value - 1) + (number.dots >= 3 ? 1 : 0) == half_move + 1;
}

/// Whether the first player's move is followed at once by the next number.
bool stands_alone_in_its_move(const RefusedMove& move, int half_move) {
    if (!move.position.variant().checks_numbers) return false;
    const syntax::Token next = syntax::Lexer{move.rest}.next();
    return half_move % 2 == 0 && next.kind == syntax::Token::Kind::number && next.value == half_move / 2 + 2;
}

/// Adds the suggestions, or says that a half-move is missing where that explains the rest better.
void add_guesses(const RefusedMove& move, const games::Explanation& why, int half_move, record::Finding& finding) {
    games::Position& position = move.position;
    const std::vector<std::string> later = later_moves(move.rest);
    const Guesses meant = suggest_moves(position, move.token.word, move.dialect, why.candidates, later);
    finding.suggestions = meant.moves;
    if (why.cause.empty() && !meant.moves.empty() && typing_distance(meant.moves[0], move.token.word) == 0) {
        finding.message += ": letter case matters, with capitals for pieces and small letters for files";
    }
    if (move.refusal != games::Refusal::illegal) return;

    const Guesses skipped = guess_skipped_move(position, move.token.word, later);
    const bool by_number = numbered_as_opponents(move, half_move) || stands_alone_in_its_move(move, half_move);
    const bool by_play = skipped.reach >= 3 && skipped.reach > meant.reach + 1;
    if (skipped.moves.empty() || !(by_number || by_play)) return;
    finding.suggestions.clear();
    const std::string& side = position.variant().side_name(position.turn());
    finding.message = fmt::format("{}'s move {} seems to be missing, so {} falls to {} and is illegal: {}", side,
                                  half_move / 2 + 1, excerpt(move.rest.written(move.token)), side, why.cause);
    if (skipped.reach >= 3 && skipped.ties <= skipped.moves.size()) {
        finding.hints.push_back(fmt::format("the missing move may be {}", text::list_in_words(skipped.moves, "or")));
    }
}

}  // namespace

record::Code code_of(games::Refusal refusal) {
    return refusal == games::Refusal::unreadable  ? record::Code::unreadable_move
           : refusal == games::Refusal::ambiguous ? record::Code::ambiguous_move
                                                  : record::Code::illegal_move;
}

games::Explanation why_refused(const games::Position& position, std::string_view word, games::Refusal refusal) {
    if (refusal != games::Refusal::illegal || !position.is_over()) return position.explain(word);
    return {"the game was already over by " + std::string{position.ending()->description}};
}

record::Finding describe_refusal(const RefusedMove& move, const ReadOptions& options) {
    const games::Position& position = move.position;
    const int half_move = position.half_move() - move.number_base;
    const games::Explanation why = why_refused(position, move.token.word, move.refusal);

    record::Finding finding{.code = code_of(move.refusal), .span = move.token.span};
    finding.message = fmt::format("{} {}{}{}", numbered_move(half_move, excerpt(move.rest.written(move.token))),
                                  verdict_of(move.refusal), why.cause.empty() ? "" : ": ", why.cause);
    if (options.boards) finding.board = position.diagram();
    if (options.suggest && !position.is_over()) add_guesses(move, why, half_move, finding);
    if (move.odd_number && !numbered_as_opponents(move, half_move)) {
        finding.hints.emplace_back(
            "the move numbers are out of step here, so an earlier move may be missing or doubled");
    }
    return finding;
}

std::string numbered_move(int half_move, std::string_view move) {
    return games::move_number(half_move).append(" ").append(move);
}

}  // namespace movetext::reader
