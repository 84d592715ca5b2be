#include "pipeline/report/tally.hpp"

#include <fmt/format.h>

#include <numeric>

#include "text/json_output.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::pipeline {
namespace {

using record::Severity;
using text::counted;
using text::with_commas;

std::string verdicts_of(const Counts& counts) {
    std::string words = fmt::format("{} valid, {} invalid", with_commas(counts.valid()), with_commas(counts.invalid));
    if (counts.of(Severity::warning) > 0) words += ", " + counted(counts.of(Severity::warning), "warning");
    if (counts.of(Severity::style) > 0) words += ", " + counted(counts.of(Severity::style), "style finding");
    return words;
}

std::string headline_of(const Tally& tally, Shard shard) {
    const Counts& total = tally.total;
    // Only one shard counts a file that is split, so a shard's number of files would mislead.
    const std::string place =
        shard.count > 1 ? fmt::format("shard {}/{}", shard.index + 1, shard.count) : counted(tally.files, "file");
    std::string line = fmt::format("{} in {}", counted(total.games, "game"), place);
    if (total.unchecked > 0) line += fmt::format(", {} checked", with_commas(total.games - total.unchecked));
    line += ": " + verdicts_of(total);
    if (tally.failed_files > 0)
        line += fmt::format("; {} could not be read in full", counted(tally.failed_files, "input"));
    if (tally.passed_over > 0) line += fmt::format("; {} passed over", counted(tally.passed_over, "other file"));
    return line + "\n";
}

}  // namespace

void Counts::add(const record::Game& game) {
    ++games;
    invalid += game.valid ? 0 : 1;
    unchecked += game.replayed || !game.valid ? 0 : 1;
    oversized += game.oversized ? 1 : 0;
    plies += game.plies;
}

void Counts::add(const Counts& other) {
    games += other.games;
    invalid += other.invalid;
    unchecked += other.unchecked;
    oversized += other.oversized;
    plies += other.plies;
    stray_texts += other.stray_texts;
    for (std::size_t i = 0; i < codes.size(); ++i) codes[i] += other.codes[i];
}

std::uint64_t Counts::of(Severity severity) const {
    std::uint64_t count = 0;
    for (const record::CodeDescription& code : record::all_codes()) {
        if (code.severity == severity) count += codes[static_cast<std::size_t>(code.code)];
    }
    return count;
}

std::uint64_t Counts::findings() const {
    return std::accumulate(codes.begin(), codes.end(), std::uint64_t{0});
}

int Tally::status(Severity fail_on) const {
    if (failed_files > 0) return 2;
    const auto fails = [&](Severity severity) { return severity <= fail_on && total.of(severity) > 0; };
    return total.invalid > 0 || fails(Severity::error) || fails(Severity::warning) || fails(Severity::style) ? 1 : 0;
}

std::string summary_text(const Tally& tally, Shard shard) {
    std::string text;
    if (tally.files > 1) {
        for (const auto& [name, counts] : tally.listed_files) {
            text +=
                fmt::format("{}: {}\n", text::printable(name), counts.games == 0 ? "no games" : verdicts_of(counts));
        }
        if (const std::uint64_t more = tally.troubled_files - tally.listed_files.size(); more > 0) {
            text += fmt::format("and {} with findings\n", counted(more, "more file"));
        }
    }
    for (const record::CodeDescription& code : record::all_codes()) {
        const std::uint64_t count = tally.total.codes[static_cast<std::size_t>(code.code)];
        if (count > 0)
            text += fmt::format("{:>7} {}[{}]\n", with_commas(count), record::name_of(code.severity), code.name);
    }
    for (const auto& [variant, count] : tally.inferred) {
        text +=
            fmt::format("{} with no tag for the rules, read as {}\n", counted(count, "game"), text::printable(variant));
    }
    for (const auto& [encoding, count] : tally.encodings)
        text += fmt::format("{} with text in {}\n", counted(count, "file"), text::printable(encoding));
    if (tally.total.stray_texts > 0 && tally.total.games > 0) {
        text += fmt::format("{} of text between games passed over; pgn-validate --strict shows where\n",
                            counted(tally.total.stray_texts, "piece"));
    }
    return text + headline_of(tally, shard);
}

std::string summary_json(const Tally& tally) {
    const Counts& total = tally.total;
    text::JsonOutput json;
    json.begin_object();
    json.key("type").text("summary");
    json.key("files").count(tally.files);
    json.key("games").count(total.games);
    json.key("valid").count(total.valid());
    json.key("invalid").count(total.invalid);
    json.key("warnings").count(total.of(Severity::warning));
    json.key("plies").count(total.plies);
    json.key("failed_files").count(tally.failed_files - tally.failed_elsewhere);
    json.key("codes").begin_object();
    for (const record::CodeDescription& code : record::all_codes()) {
        if (const std::uint64_t count = total.codes[static_cast<std::size_t>(code.code)])
            json.key(code.name).count(count);
    }
    json.end_object();
    json.end_object();
    std::string line;
    json.append_to(line);
    return line + "\n";
}

}  // namespace movetext::pipeline
