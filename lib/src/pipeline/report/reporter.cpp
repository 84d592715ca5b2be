#include "pipeline/report/reporter.hpp"

#include <algorithm>
#include <cstdio>

#include "text/unicode.hpp"

namespace movetext::pipeline {

bool Reporter::shows_findings(const Contents& contents) const {
    const auto shows_any = [&](const std::vector<record::Finding>& findings) {
        return std::ranges::any_of(findings, [&](const record::Finding& finding) {
            return !reporting_.ignored[static_cast<std::size_t>(finding.code)];
        });
    };
    return (reporting_.target != Reporting::Target::nowhere || reporting_.on_finding) &&
           (shows_any(contents.remarks) || std::ranges::any_of(contents.games, shows_any, &record::Game::findings));
}

ChunkReport Reporter::prepare(const Delivery& delivery, const Contents& contents) const {
    ChunkReport report{.counts = {.stray_texts = contents.stray_texts}};
    const std::string_view file = delivery.document->origin.name;
    const std::string_view text = delivery.chunk.text;
    const auto quotable = [&](std::string_view source) { return contents.has_lines ? source : std::string_view{}; };
    auto remark = contents.remarks.begin();
    const auto add_remarks_before = [&](const record::Game* game) {
        const auto is_due = [&] {
            if (game == nullptr) return true;
            const record::Finding& first = game->findings.front();
            return std::pair{remark->line, remark->column} < std::pair{first.line, first.column};
        };
        for (; remark != contents.remarks.end() && is_due(); ++remark) {
            add(*remark, {file, quotable(text)}, report);
        }
    };
    const auto add_game = [&](const record::Game& game) {
        report.counts.add(game);
        if (game.naming == record::Naming::inferred && game.variant != nullptr && !game.variant->is_default) {
            ++report.inferred[game.variant->name];
        }
        if (game.findings.empty()) return;
        add_remarks_before(&game);
        for (const record::Finding& finding : game.findings)
            add(finding, {file, game.decoded ? game.original : game.source, &game}, report);
    };
    auto withheld = contents.withheld.begin();
    for (const record::Game& game : contents.games) {
        for (; withheld != contents.withheld.end() && withheld->number < game.number; ++withheld) add_game(*withheld);
        add_game(game);
    }
    for (; withheld != contents.withheld.end(); ++withheld) add_game(*withheld);
    for (const PassedGames& games : contents.passed) {
        report.counts.games += games.count;
        report.counts.unchecked += games.checked ? 0 : games.count;
        report.counts.plies += games.plies;
        if (games.inferred != nullptr && !games.inferred->is_default)
            report.inferred[games.inferred->name] += games.count;
    }
    add_remarks_before(nullptr);
    if (contents.verdict) add(*contents.verdict, {file}, report);
    return report;
}

void Reporter::add(const record::Finding& finding, const render::FindingSource& source, ChunkReport& report) const {
    const auto code = static_cast<std::size_t>(finding.code);
    if (reporting_.ignored[code]) return;
    ++report.counts.codes[code];
    if (reporting_.on_finding) report.findings.emplace_back(&finding, source);
    if (reporting_.target != Reporting::Target::nowhere)
        render::write_finding(finding, source, reporting_.style, report.text);
}

void Reporter::deliver(const Delivery& delivery, const ChunkReport& report) {
    if (!report.text.empty()) progress_.clear();
    if (reporting_.target == Reporting::Target::output) output_.write(report.text);
    if (delivery.chunk.waiting || output_.is_terminal()) output_.flush();
    if (reporting_.target == Reporting::Target::standard_error)
        std::fwrite(report.text.data(), 1, report.text.size(), stderr);
    for (const auto& [finding, source] : report.findings) reporting_.on_finding(*finding, source);

    tally_.total.add(report.counts);
    in_document_.add(report.counts);
    for (const auto& [variant, count] : report.inferred) tally_.inferred[variant] += count;
    for (const io::Stretch& stretch : delivery.chunk.stretches) {
        if (!stretch.encoding.empty()) encodings_.insert(stretch.encoding);
    }
    if (damage_.empty()) damage_ = delivery.chunk.damage;
    if (delivery.chunk.last) close_document(*delivery.document, std::exchange(damage_, {}));
    progress_.update(delivery.consumed, tally_.total.games);
    if (reporting_.on_progress) reporting_.on_progress(delivery.consumed);
}

void Reporter::close_document(const OpenDocument& document, const std::string& damage) {
    if (document.opened && document.share.speaks_for_document()) ++tally_.files;
    if (in_document_.findings() > 0 && ++tally_.troubled_files <= Tally::most_files_listed) {
        tally_.listed_files.emplace_back(document.origin.name, in_document_);
    }
    in_document_ = {};
    for (const std::string& encoding : std::exchange(encodings_, {})) ++tally_.encodings[encoding];
    if (damage.empty()) return;
    ++tally_.failed_files;
    if (!document.share.speaks_for_document()) ++tally_.failed_elsewhere;
    const std::string message = document.origin.name + ": " + damage;
    if (reporting_.on_failure) return reporting_.on_failure(message);
    progress_.clear();
    std::fputs((reporting_.program + ": " + text::printable(message) + "\n").c_str(), stderr);
}

}  // namespace movetext::pipeline
