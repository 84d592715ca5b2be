#include "render/findings.hpp"

#include <fmt/format.h>

#include "render/ink.hpp"
#include "render/text_board.hpp"
#include "text/json_output.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

#include <algorithm>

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

std::string_view severity_ink(record::Severity severity) {
    return severity == record::Severity::error ? "1;31" : severity == record::Severity::warning ? "1;33" : "1;36";
}

/// The suggestions and hints, as sentences.
std::vector<std::string> notes_on(const record::Finding& finding) {
    std::vector<std::string> notes;
    if (!finding.suggestions.empty())
        notes.push_back("did you mean " + text::list_in_words(finding.suggestions, "or") + "?");
    notes.insert(notes.end(), finding.hints.begin(), finding.hints.end());
    return notes;
}

/// What a person sees below a finding's first line: the source, the game, what was meant, and the board.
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

void write_heading(const record::Finding& finding, std::string_view file, bool color, std::string& out) {
    const std::string label =
        fmt::format("{}[{}]", record::name_of(finding.severity()), record::describe(finding.code).name);
    out += fmt::format("{}:{}:{}: {}: {}\n", text::printable(file), finding.line, finding.column,
                       inked(label, severity_ink(finding.severity()), color), text::printable(finding.message));
}

void write_jsonl_finding(const record::Finding& finding, const FindingSource& source, std::string& out) {
    text::JsonOutput json;
    json.begin_object();
    json.key("type").text("finding");
    json.key("file").text(text::as_utf8(source.file));
    json.key("game").count(source.game != nullptr ? source.game->number : 0);
    write_finding_keys(finding, json);
    json.end_object();
    json.append_to(out);
    out += '\n';
}

/// In a workflow command, these bytes would end a property or the command itself.
std::string workflow_escaped(std::string_view value, bool property) {
    std::string escaped;
    for (const char byte : value) {
        const bool special = byte == '%' || text::is_line_end(byte) || (property && (byte == ':' || byte == ','));
        escaped += special ? fmt::format("%{:02X}", static_cast<int>(byte)) : std::string(1, byte);
    }
    return text::printable(escaped);
}

void write_github_finding(const record::Finding& finding, std::string_view file, std::string& out) {
    const bool style = finding.severity() == record::Severity::style;
    std::string message = finding.message;
    for (const std::string& note : notes_on(finding)) message += "\n" + note;
    out +=
        fmt::format("::{} file={},line={},col={},title={}::{}\n",
                    style ? "notice" : record::name_of(finding.severity()), workflow_escaped(file, true), finding.line,
                    finding.column, record::describe(finding.code).name, workflow_escaped(message, false));
}

}  // namespace

void write_finding_keys(const record::Finding& finding, text::JsonOutput& json) {
    json.key("severity").text(record::name_of(finding.severity()));
    json.key("code").text(record::describe(finding.code).name);
    json.key("line").count(finding.line);
    json.key("column").count(finding.column);
    if (!finding.token.empty()) json.key("token").text(finding.token);
    json.key("message").text(finding.message);
    json.texts("suggestions", finding.suggestions);
    json.texts("hints", finding.hints);
}

void write_finding(const record::Finding& finding, const FindingSource& source, const FindingStyle& style,
                   std::string& out) {
    if (style.format == FindingFormat::jsonl) return write_jsonl_finding(finding, source, out);
    if (style.format == FindingFormat::github) return write_github_finding(finding, source.file, out);
    write_heading(finding, source.file, style.color, out);
    if (style.format == FindingFormat::human) write_finding_details(finding, source, style.color, out);
}

std::string explanation_of(record::Code code) {
    const record::CodeDescription& description = record::describe(code);
    std::string page = fmt::format("{}[{}]: {}\n\n{}\n", record::name_of(description.severity), description.name,
                                   description.summary, text::wrapped(description.explanation, 78));
    page += "\nFor example:\n\n";
    for (const std::string_view line : text::split(description.example, '\n')) {
        page += line.empty() ? "\n" : fmt::format("    {}\n", line);
    }
    return page;
}

}  // namespace movetext::render
