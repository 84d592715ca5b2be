#include "tools/repair/sheet.hpp"

#include <algorithm>
#include <utility>

#include "games/notation/algebraic.hpp"
#include "syntax/characters.hpp"

namespace movetext::repair {
namespace {

using Kind = syntax::Token::Kind;

games::Signs claims_of(std::string_view word) {
    games::Signs signs = word.find_first_of("x:") == std::string_view::npos ? 0 : games::sign::capture;
    if (word.ends_with('+')) signs |= games::sign::check;
    if (word.ends_with('#')) signs |= games::sign::check | games::sign::mate;
    return signs;
}

Entry entry_of(const syntax::Token& token, const record::Game& game) {
    Entry entry{.span = token.span, .word = std::string{token.word}, .set_up = token.kind == Kind::set_up};
    if (entry.set_up) return entry;
    entry.claimed = claims_of(token.word);
    if (!game.variant->forms.algebraic_moves) return entry;
    const auto move = games::parse_algebraic(token.word, game.dialect);
    entry.names_origin = move && move->piece != 0 && !move->full_origin() &&
                         (move->from_file != games::Algebraic::unsaid || move->from_rank != games::Algebraic::unsaid);
    return entry;
}

WrittenNumber number_of(const syntax::Token& token, Kind previous) {
    WrittenNumber number{.span = token.span, .value = token.value};
    // After a comment or a variation, some writers give the second mover a single dot too.
    if (token.dots >= 3 || previous == Kind::move) number.second_mover = token.dots >= 3;
    return number;
}

}  // namespace

Sheet::Sheet(const Draft& draft) {
    std::optional<WrittenNumber> number;
    bool dotted = false;
    text::Span digits{std::string::npos, std::string::npos};  // that belong to the next move
    Kind previous = Kind::end;
    syntax::Lexer lexer = draft.lexer();
    for (syntax::Token token = lexer.next(); token.kind != Kind::end; previous = token.kind, token = lexer.next()) {
        if (token.kind == Kind::move || token.kind == Kind::set_up) {
            entries.push_back(entry_of(token, draft.game()));
            entries.back().number = std::exchange(number, std::nullopt);
            if (token.span.begin == digits.end) {
                entries.back().span.begin = digits.begin;
                entries.back().word.insert(0, digits.in(draft.text()));
            }
            marked |= entries.back().claimed;
        } else if (token.kind == Kind::number && dotted && is_glued(token, draft.text())) {
            digits = token.span;
        } else if (token.kind == Kind::number) {
            number = number_of(token, previous);
            dotted |= token.dots > 0;
        } else if (token.kind == Kind::filler && number) {
            number->second_mover.reset();
        } else if (token.kind == Kind::check_sign && previous == Kind::move) {
            entries.back().span.end = token.span.end;
            marked |= entries.back().claimed |= claims_of(token.word);
        } else if (token.kind == Kind::open || token.kind == Kind::close) {
            number.reset();
        }
    }
}

Line Sheet::entries_of(record::Line line) const {
    using NodeKind = record::Node::Kind;
    Line found;
    for (const record::Node* node = line.nodes.data(); node != std::to_address(line.nodes.end()); node = node->next()) {
        if (node->kind == NodeKind::open && !found.empty())
            found.back().variations.push_back(record::Line::opened_by(*node));
        if (node->kind != NodeKind::move && node->kind != NodeKind::word && node->kind != NodeKind::set_up) continue;
        found.push_back(*std::partition_point(entries.begin(), entries.end(),
                                              [&](const Entry& entry) { return entry.span.end <= node->begin; }));
        found.back().overlooked = (node->signs & games::sign::illegal) != 0;
    }
    return found;
}

bool is_glued(const syntax::Token& number, std::string_view text) {
    return text::is_digit(text[number.span.end - 1]) && text::is_letter(syntax::byte_at(text, number.span.end));
}

std::string_view without_check(std::string_view word) {
    return word.substr(0, word.find_last_not_of("+#") + 1);
}

bool play_entry(games::Position& position, const Entry& entry) {
    if (entry.set_up) return position.jump_to(entry.word).has_value();
    return position.play(entry.word).legal() || (entry.overlooked && position.play_leniently(entry.word).legal());
}

std::size_t play_line(games::Position& position, const Line& line) {
    std::size_t played = 0;
    while (played < line.size() && play_entry(position, line[played])) ++played;
    return played;
}

}  // namespace movetext::repair
