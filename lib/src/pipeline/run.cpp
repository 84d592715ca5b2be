#include "pipeline/run.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

#include "pipeline/chunk_reader.hpp"
#include "pipeline/feed.hpp"
#include "pipeline/progress.hpp"
#include "pipeline/stages.hpp"
#include "text/unicode.hpp"

namespace movetext::pipeline {
namespace {

/// A chunk on its way through the stages.
struct Parcel {
    Delivery delivery;
    Contents contents;
    text::Place start;
    std::uint64_t games_before = 0;
    Commit commit;
    std::optional<Batch> batch;
    std::string findings;
    Counts counts;
    std::map<std::string, std::uint64_t> inferred;
};

std::optional<std::uint64_t> total_size(const std::vector<DealtInput>& inputs) {
    std::uint64_t total = 0;
    for (const DealtInput& dealt : inputs) {
        if (!dealt.input.size) return std::nullopt;
        total += *dealt.input.size;
    }
    return total;
}

std::optional<record::Finding> judge_document(const OpenDocument& document, const Chunk& last, std::uint64_t games,
                                              bool has_text) {
    if (!document.foreign.empty()) {
        return record::Finding{.code = record::Code::not_a_record,
                               .message = "this is no game record: it seems to be " + document.foreign};
    }
    if (games > 0 || !last.damage.empty() || last.json) return std::nullopt;
    if (has_text) return record::Finding{.code = record::Code::no_games, .message = "the file holds text, but no game"};
    return record::Finding{.code = record::Code::empty_file, .message = "the file is empty"};
}

class Runner final : public Stages {
public:
    Runner(const games::Catalog& catalog, const replay::ReadOptions& options, const Settings& settings,
           const Reporting& reporting, io::Output& output, const Job& job, std::vector<DealtInput> inputs)
        : catalog_{catalog},
          options_{options},
          settings_{settings},
          reporting_{reporting},
          output_{output},
          job_{job},
          progress_{settings.progress, total_size(inputs)},
          feed_{std::move(inputs), settings.encoding, settings.chunk_bytes, catalog, options} {}

    Tally run_all() {
        const int threads = settings_.threads > 0 ? settings_.threads : available_threads();
        readers_.resize(static_cast<std::size_t>(threads));
        parcels_.resize(slots_for(threads));
        run_stages(*this, threads);
        tally_.passed_over = feed_.passed_over();
        return std::move(tally_);
    }

private:
    bool read(std::size_t slot) override {
        auto delivery = feed_.next();
        if (delivery) parcels_[slot].reset(new Parcel{.delivery = std::move(*delivery)});
        return delivery.has_value();
    }

    void replay(std::size_t slot, std::size_t thread) override {
        Parcel& parcel = *parcels_[slot];
        if (!readers_[thread]) readers_[thread] = std::make_unique<ChunkReader>(catalog_, options_);
        const OpenDocument& document = *parcel.delivery.document;
        parcel.contents = readers_[thread]->read(parcel.delivery.chunk, document.share, document.pdn_name);
    }

    void number(std::size_t slot) override {
        Parcel& parcel = *parcels_[slot];
        OpenDocument& document = *parcel.delivery.document;
        if (parcel.delivery.first) so_far_ = {};
        parcel.start = std::exchange(so_far_.place, so_far_.place.then(parcel.contents.reach));
        parcel.games_before = std::exchange(so_far_.games, so_far_.games + parcel.contents.game_count);
        so_far_.has_text |= parcel.contents.has_text;

        // How far the reading had run ahead depends on the threads, so damage past the last wanted game is not news.
        const Chunk& chunk = parcel.delivery.chunk;
        const bool all_found =
            settings_.stop_early &&
            settings_.selection.ends_by(so_far_.games - (chunk.damage.empty() || so_far_.games == 0 ? 0 : 1));
        if (all_found) {
            document.sated = true;
            parcel.delivery.chunk.damage.clear();
        }
        if (!chunk.last || !document.share.speaks_for_document()) return;
        if (auto finding = judge_document(document, chunk, so_far_.games, so_far_.has_text)) {
            finding->line = finding->column = 1;
            report(*finding, {.file = document.origin.name}, parcel);
        }
    }

    void process(std::size_t slot) override {
        Parcel& parcel = *parcels_[slot];
        const auto& [document, chunk, first, consumed] = parcel.delivery;
        std::vector<record::Game>& games = parcel.contents.games;
        place_contents(chunk, parcel.start, parcel.games_before, options_.detail != replay::Detail::verdict,
                       parcel.contents);
        if (!settings_.selection.everything()) {
            std::erase_if(games, [&](const record::Game& game) { return !settings_.selection.holds(game.number); });
            parcel.contents.remarks.clear();
        }
        if (job_ && document->opened && document->foreign.empty()) {
            parcel.commit = job_(parcel.batch.emplace(
                Batch{document->origin, chunk.text, games, chunk.json, first, chunk.last, !chunk.damage.empty()}));
        }
        report_contents(parcel);
    }

    void report_contents(Parcel& parcel) const {
        const std::string_view file = parcel.delivery.document->origin.name;
        auto remark = parcel.contents.remarks.begin();
        const auto report_remarks_before = [&](std::uint64_t line) {
            for (; remark != parcel.contents.remarks.end() && remark->line < line; ++remark) {
                report(*remark, {file, parcel.delivery.chunk.text}, parcel);
            }
        };
        for (const record::Game& game : parcel.contents.games) {
            parcel.counts.add(game);
            if (game.naming == record::Naming::inferred && game.variant != nullptr &&
                game.variant != &catalog_.chess()) {
                ++parcel.inferred[game.variant->name];
            }
            if (game.findings.empty()) continue;
            report_remarks_before(game.line);
            for (const record::Finding& finding : game.findings) report(finding, {file, game.source, &game}, parcel);
        }
        report_remarks_before(UINT64_MAX);
    }

    void report(const record::Finding& finding, const render::FindingSource& source, Parcel& parcel) const {
        const auto code = static_cast<std::size_t>(finding.code);
        if (reporting_.ignored[code]) return;
        ++parcel.counts.codes[code];
        if (reporting_.target != Reporting::Target::nowhere)
            render::write_finding(finding, source, reporting_.style, parcel.findings);
    }

    void write(std::size_t slot) override {
        const std::unique_ptr<Parcel> parcel = std::move(parcels_[slot]);
        const Chunk& chunk = parcel->delivery.chunk;
        const bool on_screen = output_.is_terminal();
        if (!parcel->findings.empty() || (on_screen && parcel->commit)) progress_.clear();
        if (parcel->commit) parcel->commit();
        if (reporting_.target == Reporting::Target::output) output_.write(parcel->findings);
        if (chunk.waiting || on_screen) output_.flush();
        if (reporting_.target == Reporting::Target::standard_error)
            std::fwrite(parcel->findings.data(), 1, parcel->findings.size(), stderr);

        tally_.total.add(parcel->counts);
        in_document_.add(parcel->counts);
        for (const auto& [variant, count] : parcel->inferred) tally_.inferred[variant] += count;
        if (chunk.last) close_document(*parcel->delivery.document, chunk.damage);
        progress_.update(parcel->delivery.consumed, tally_.total.games);
    }

    void close_document(const OpenDocument& document, const std::string& damage) {
        if (document.opened && document.share.speaks_for_document()) ++tally_.files;
        if (in_document_.findings() > 0 && ++tally_.troubled_files <= Tally::most_files_listed) {
            tally_.listed_files.emplace_back(document.origin.name, in_document_);
        }
        in_document_ = {};
        if (damage.empty()) return;
        ++tally_.failed_files;
        progress_.clear();
        std::fputs((text::printable(fmt::format("{}: {}: {}", reporting_.program, document.origin.name, damage)) + "\n")
                       .c_str(),
                   stderr);
    }

    const games::Catalog& catalog_;
    const replay::ReadOptions& options_;
    const Settings& settings_;
    const Reporting& reporting_;
    io::Output& output_;
    const Job& job_;

    Progress progress_;
    Feed feed_;
    std::vector<std::unique_ptr<ChunkReader>> readers_;
    std::vector<std::unique_ptr<Parcel>> parcels_;
    struct {
        text::Place place;
        std::uint64_t games = 0;
        bool has_text = false;
    } so_far_;
    Counts in_document_;
    Tally tally_;
};

}  // namespace

Tally run(const games::Catalog& catalog, const replay::ReadOptions& options, const Settings& settings,
          const Reporting& reporting, io::Output& output, const Job& job) {
    const io::Listing listing = io::list_inputs(settings.paths);
    Tally tally =
        Runner{catalog, options, settings, reporting, output, job, deal_inputs(listing.inputs, settings.shard)}
            .run_all();
    tally.passed_over += listing.passed_over;
    return tally;
}

}  // namespace movetext::pipeline
