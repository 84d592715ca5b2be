#include "reader/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/limits.hpp"
#include "text/unicode.hpp"

namespace movetext::reader {
namespace {

/// No character is cut in two.
std::string_view first_bytes(std::string_view bytes, std::size_t most) {
    if (bytes.size() <= most) return bytes;
    for (int back = 0; back < 3 && (bytes[most] & 0xC0) == 0x80; ++back) --most;
    return bytes.substr(0, most);
}

}  // namespace

void Report::clear() {
    findings_.clear();
    left_out_count_ = errors_ = codes_ = 0;
}

bool Report::has_room_for(record::Code code) const {
    const bool first_error = errors_ == 0 && record::describe(code).severity == record::Severity::error;
    return findings_.size() < record::limits::findings || first_error || code == record::Code::limit_exceeded;
}

record::Finding& Report::add(record::Code code, text::Span span, std::string message) {
    const bool kept = has_room_for(code);
    codes_ |= std::uint64_t{1} << static_cast<unsigned>(code);
    if (record::describe(code).severity == record::Severity::error) ++errors_;
    record::Finding& finding = kept ? findings_.emplace_back() : left_out_;
    finding = {.code = code, .span = span, .message = std::move(message)};
    if (!kept) ++left_out_count_;
    return finding;
}

void Report::add_hint_to_errors(const std::string& hint) {
    for (record::Finding& finding : findings_) {
        if (finding.severity() == record::Severity::error) finding.hints.push_back(hint);
    }
}

std::vector<record::Finding> Report::take(std::string_view source) {
    constexpr std::size_t longest_token = 200;
    std::vector<std::pair<std::size_t, std::size_t>> order;
    for (const record::Finding& finding : findings_) order.emplace_back(finding.span.begin, order.size());
    std::sort(order.begin(), order.end());

    std::vector<record::Finding> sorted;
    sorted.reserve(order.size());
    for (const auto& [begin, index] : order) sorted.push_back(std::move(findings_[index]));
    if (left_out_count_ > 0) {
        sorted.push_back({.code = record::Code::too_many_findings,
                          .span = {source.size(), source.size()},
                          .message = fmt::format("{} more findings in this game are left out", left_out_count_)});
    }
    for (record::Finding& finding : sorted) {
        if (finding.token.empty()) finding.token = text::as_utf8(first_bytes(finding.span.in(source), longest_token));
        if (!text::is_utf8(finding.message)) finding.message = text::as_utf8(finding.message);
    }
    return sorted;
}

std::string excerpt(std::string_view bytes) {
    constexpr std::size_t most_characters = 40;
    return text::clipped(text::as_utf8(first_bytes(bytes, 5 * most_characters)), most_characters);
}

}  // namespace movetext::reader
