#include "render/findings.hpp"

#include <fmt/format.h>

#include "render/findings_human.hpp"
#include "render/ink.hpp"
#include "text/json_output.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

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
