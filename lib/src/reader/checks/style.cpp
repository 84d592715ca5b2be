#include "reader/checks/style.hpp"

#include <fmt/format.h>

#include "record/roster.hpp"
#include "syntax/characters.hpp"
#include "syntax/results.hpp"
#include "text/unicode.hpp"

namespace movetext::reader {
namespace {

void note_once(Report& report, record::Code code, text::Span span, std::string message) {
    if (!report.has(code)) report.add(code, span, std::move(message));
}

void check_tag_style(const record::Game& game, Report& report) {
    for (const record::Tag& tag : game.tags) {
        const bool own_line = &tag == game.tags.data() || syntax::at_line_start(game.source, tag.span.begin);
        if (tag.form == record::Tag::Form::loose || !own_line) {
            note_once(report, record::Code::tag_form, tag.span,
                      "a tag is written [Name \"value\"] on a line of its own");
        }
        if (tag.name != "Result") continue;
        if (const std::string standard = syntax::result_of_tag(tag.value, game.variant->forms); standard != tag.value) {
            note_once(report, record::Code::result_form, tag.span,
                      fmt::format("the result is written {}", excerpt(standard)));
        }
    }
}

void check_line_lengths(std::string_view text, text::Span moves, Report& report) {
    constexpr std::size_t too_long = 80;
    const std::string_view range = text.substr(0, moves.end);
    for (std::size_t at = moves.begin; at < range.size();) {
        const std::size_t end = text::find_line_end(range, at);
        const std::string_view line = range.substr(at, end - at);
        const std::size_t size = line.size() < too_long ? line.size() : text::count_characters(line);
        const bool breakable = text::trim(line).find(' ') != std::string_view::npos && !line.starts_with("/FEN");
        if (size >= too_long && breakable) {
            report.add(record::Code::long_line, {at, at},
                       fmt::format("this line has {} characters; the most is 79", size));
            return;
        }
        at = end + 1;
    }
}

/// Follows the tokens to see which moves should have a number.
class NumberStyle {
public:
    NumberStyle(int half_move, Report& report) : half_move_{half_move}, report_{report} {}

    void see(const syntax::Token& token, std::string_view written) {
        using Kind = syntax::Token::Kind;
        const bool first_mover = half_move_ % 2 == 0;
        const std::string_view dots = first_mover ? "." : "...";
        if (token.kind == Kind::number) {
            numbered_ = true;
            if (written != fmt::format("{}{}", token.value, dots)) {
                note(token, fmt::format("this number is written {}{}", token.value, dots));
            }
        } else if (token.kind == Kind::move) {
            if (!numbered_ && (first_mover || interrupted_)) note(token, "this move should have its number");
            numbered_ = interrupted_ = false;
            ++half_move_;
        } else if (token.kind == Kind::open) {
            outer_.push_back(half_move_--);
        } else if (token.kind == Kind::close) {
            half_move_ = outer_.back();
            outer_.pop_back();
        }
        following_ &= token.kind != Kind::set_up;
        interrupted_ |= token.kind == Kind::comment || token.kind == Kind::open || token.kind == Kind::close;
    }

private:
    void note(const syntax::Token& token, std::string message) {
        if (following_) note_once(report_, record::Code::number_form, token.span, std::move(message));
    }

    int half_move_;
    Report& report_;
    std::vector<int> outer_;
    bool numbered_ = false;
    bool interrupted_ = true;
    bool following_ = true;
};

}  // namespace

void check_roster(const record::Game& game, Report& report) {
    const auto find = [&](std::string_view name) {
        const record::Tag* tag = game.find_tag(name);
        return tag != nullptr && tag->name == name ? tag : nullptr;
    };
    std::vector<std::string> missing;
    std::size_t place = 0;
    for (const std::string_view name : record::roster(*game.variant, find("White") != nullptr)) {
        const record::Tag* tag = find(name);
        if (tag == nullptr) {
            missing.emplace_back(name);
        } else if (tag != &game.tags[place++]) {
            note_once(report, record::Code::tag_order, tag->span,
                      fmt::format("{} is out of its place in the roster", name));
        }
    }
    if (missing.empty()) return;
    report.add(record::Code::missing_tag, game.tags.empty() ? text::Span{} : game.tags[0].span,
               fmt::format("the roster lacks {}", text::list_in_words(missing, "and")));
}

void check_text_style(const record::Game& game, syntax::Lexer lexer, int first_half_move, Report& report) {
    using Kind = syntax::Token::Kind;
    const std::string_view text = game.source;
    check_tag_style(game, report);
    check_line_lengths(text, {game.tags.empty() ? 0 : game.tags.back().span.end, text.size()}, report);

    NumberStyle numbers{first_half_move, report};
    bool closed = false;
    std::size_t move_end = 0;
    for (syntax::Token token = lexer.next(); token.kind != Kind::end; token = lexer.next()) {
        const std::string_view written = token.span.in(text);
        if (game.variant->checks_numbers && !report.has_errors()) numbers.see(token, written);
        // PDN 3.0 allows `!` and `?` right after a move.
        const bool allowed = game.variant->forms.star_closes_all && token.span.begin == move_end &&
                             written.find_first_not_of("(!?)") == std::string_view::npos;
        if (token.kind == Kind::move) move_end = token.span.end;
        if (token.kind == Kind::nag && written.front() != '$' && !allowed) {
            note_once(report, record::Code::glyph_form, token.span,
                      fmt::format("{} is written ${}", excerpt(written), token.value));
        } else if (token.kind == Kind::filler || token.kind == Kind::check_sign || token.kind == Kind::elapsed ||
                   token.word == "(=)") {
            note_once(report, record::Code::glyph_form, token.span,
                      fmt::format("a loose {} has no place in export form", excerpt(written)));
        } else if (token.kind == Kind::result && written != token.word) {
            note_once(report, record::Code::result_form, token.span,
                      fmt::format("the result is written {}", token.word));
        }
        closed |= token.kind == Kind::result;
    }
    if (!closed && !report.has_errors()) {
        report.add(record::Code::missing_result, {text.size(), text.size()}, "the game does not end with a result");
    }
}

}  // namespace movetext::reader
