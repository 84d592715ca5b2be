#include "tools/repair/sheet.hpp"

#include <utility>

#include "games/algebraic.hpp"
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
    if (game.variant->script != games::Script::algebraic) return entry;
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

Sheet read_sheet(const Draft& draft) {
    Sheet sheet{.lines = {Line{}}};
    std::vector<std::size_t> open{0};
    std::optional<WrittenNumber> number;
    bool dotted = false;
    text::Span digits{std::string::npos, std::string::npos};  // that belong to the next move
    Kind previous = Kind::end;
    syntax::Lexer lexer = draft.lexer();
    for (syntax::Token token = lexer.next(); token.kind != Kind::end; previous = token.kind, token = lexer.next()) {
        Line& line = sheet.lines[open.back()];
        if (token.kind == Kind::move || token.kind == Kind::set_up) {
            line.push_back(entry_of(token, draft.game()));
            line.back().number = std::exchange(number, std::nullopt);
            if (token.span.begin == digits.end) {
                line.back().span.begin = digits.begin;
                line.back().word.insert(0, digits.in(draft.text()));
            }
            sheet.marked |= line.back().claimed;
        } else if (token.kind == Kind::number && dotted && is_glued(token, draft.text())) {
            digits = token.span;
        } else if (token.kind == Kind::number) {
            number = number_of(token, previous);
            dotted |= token.dots > 0;
        } else if (token.kind == Kind::filler && number) {
            number->second_mover.reset();
        } else if (token.kind == Kind::check_sign && previous == Kind::move) {
            line.back().span.end = token.span.end;
            sheet.marked |= line.back().claimed |= claims_of(token.word);
        } else if (token.kind == Kind::open) {
            if (!line.empty()) line.back().variations.push_back(sheet.lines.size());
            open.push_back(sheet.lines.size());
            sheet.lines.emplace_back();
            number.reset();
        } else if (token.kind == Kind::close) {
            open.pop_back();
            number.reset();
        }
    }
    return sheet;
}

bool is_glued(const syntax::Token& number, std::string_view text) {
    return text::is_digit(text[number.span.end - 1]) && text::is_letter(syntax::byte_at(text, number.span.end));
}

std::string_view without_check(std::string_view word) {
    return word.substr(0, word.find_last_not_of("+#") + 1);
}

bool play_entry(games::Position& position, const Entry& entry) {
    return entry.set_up ? position.jump_to(entry.word).has_value() : position.play(entry.word).legal();
}

std::size_t play_line(games::Position& position, const Line& line) {
    std::size_t played = 0;
    while (played < line.size() && play_entry(position, line[played])) ++played;
    return played;
}

}  // namespace movetext::repair
