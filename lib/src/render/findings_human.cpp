#include "render/findings_human.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/ink.hpp"
#include "render/text_board.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

bool continues_character(std::string_view text, std::size_t at) {
    return at < text.size() && (text[at] & 0xC0) == 0x80;
}

/// A finding's line in three printable parts, clipped round the token when it is long.
struct SourceLine {
    std::string before;
    std::string token;
    std::string after;
};

SourceLine source_line(std::string_view text, text::Span span) {
    constexpr std::size_t widest = 100;
    constexpr std::size_t margin = 40;
    std::size_t begin = span.begin;
    while (begin > 0 && !text::is_line_end(text[begin - 1]) && span.begin - begin <= widest) --begin;
    std::size_t end = span.begin;
    while (end < text.size() && !text::is_line_end(text[end]) && end - span.begin <= widest) ++end;

    const bool is_long = end - begin > widest;
    const bool clip_front = is_long && span.begin - begin > margin;
    if (clip_front) begin = span.begin - margin;
    const bool clip_back = end - begin > widest;
    if (clip_back) end = begin + widest - margin / 2;
    for (int step = 0; step < 3 && clip_front && continues_character(text, begin); ++step) ++begin;
    for (int step = 0; step < 3 && clip_back && continues_character(text, end); ++step) ++end;

    const std::size_t token_end = std::min(span.end, end);
    return {(clip_front ? "…" : "") + text::printable(text::Span{begin, span.begin}.in(text)),
            text::printable(text::Span{span.begin, token_end}.in(text)),
            text::printable(text::Span{token_end, end}.in(text)) + (clip_back ? "…" : "")};
}

std::string game_note(const record::Finding& finding, const record::Game& game) {
    std::string note = fmt::format("game {}", game.number);
    const auto name = [&](games::Side side) {
        return game.player(side).empty() ? "?" : text::clipped(game.player(side), 40);
    };
    const std::string players = name(games::Side::white) + " – " + name(games::Side::black);
    if (players != "? – ?") note += ", " + players;
    return finding.in_variation ? note + ", in a variation" : note;
}

}  // namespace

std::string_view severity_ink(record::Severity severity) {
    return severity == record::Severity::error ? "1;31" : severity == record::Severity::warning ? "1;33" : "1;36";
}

std::vector<std::string> notes_on(const record::Finding& finding) {
    std::vector<std::string> notes;
    if (!finding.suggestions.empty())
        notes.push_back("did you mean " + text::list_in_words(finding.suggestions, "or") + "?");
    notes.insert(notes.end(), finding.hints.begin(), finding.hints.end());
    return notes;
}

void write_finding_details(const record::Finding& finding, const FindingSource& source, bool color, std::string& out) {
    const std::string number = fmt::format("{:5}", finding.line);
    const std::string gutter(number.size(), ' ');
    if (!source.text.empty()) {
        const bool decoded = source.game != nullptr && source.game->decoded;
        const SourceLine line = source_line(source.text, decoded ? finding.original_span : finding.span);
        const std::string carets(std::max<std::size_t>(1, text::display_width(line.token)), '^');
        out += fmt::format("{} | {}{}{}\n{} | {}{}\n", number, line.before, line.token, line.after, gutter,
                           std::string(text::display_width(line.before), ' '),
                           inked(carets, severity_ink(finding.severity()), color));
    }
    std::vector<std::string> notes = notes_on(finding);
    if (source.game != nullptr) notes.insert(notes.begin(), game_note(finding, *source.game));
    for (const std::string& note : notes) out += fmt::format("{} = {}\n", gutter, text::printable(note));
    if (finding.board) {
        out += '\n';
        for (const std::string& line : board_lines(*finding.board, {.color = color})) {
            out.append(gutter).append("   ").append(line).append("\n");
        }
    }
    out += '\n';
}

}  // namespace movetext::render
