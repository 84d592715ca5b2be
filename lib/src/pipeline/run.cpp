#include "pipeline/run.hpp"

#include <algorithm>
#include <utility>

#include "pipeline/numbering.hpp"
#include "pipeline/stages.hpp"
#include "pipeline/workspaces.hpp"

namespace movetext::pipeline {
namespace {

/// A chunk on its way through the stages.
struct Parcel {
    Delivery delivery;
    std::unique_ptr<Workspace> space;
    Start start;
    std::optional<Batch> batch;
    Commit commit;
    ChunkReport report;
};

/// What each thread keeps from chunk to chunk.
struct Worker {
    Worker(const games::Catalog& catalog, const reader::ReadOptions& options, bool as_pgn)
        : reader{catalog, options, as_pgn} {}

    ChunkReader reader;
    record::Walker walker;
};

std::optional<std::uint64_t> total_size(const std::vector<DealtInput>& inputs) {
    std::uint64_t total = 0;
    for (const DealtInput& dealt : inputs) {
        if (!dealt.input.size) return std::nullopt;
        total += *dealt.input.size;
    }
    return total;
}

std::vector<DealtInput> inputs_of(const io::Listing& listing, const Settings& settings) {
    std::vector<DealtInput> inputs = deal_inputs(listing.inputs, settings.shard);
    for (DealtInput& dealt : inputs) dealt.input.stop = settings.stop;
    return inputs;
}

class Runner final : Stages {
public:
    Runner(const games::Catalog& catalog, const reader::ReadOptions& options, const Settings& settings,
           const Reporting& reporting, io::Output& output, const Job& job, std::vector<DealtInput> inputs)
        : catalog_{catalog},
          options_{options},
          settings_{settings},
          output_{output},
          job_{job},
          threads_{settings.threads > 0 ? settings.threads : available_threads()},
          progress_{settings.progress, total_size(inputs)},
          reporter_{reporting, output, progress_},
          feed_{std::move(inputs), settings.encoding, settings.chunk_bytes, catalog, options} {
        feed_.set_threads(threads_);
        feed_.set_indexes(settings_.indexes);
        workers_.resize(static_cast<std::size_t>(threads_));
        parcels_.resize(slots_for(threads_));
        spent_.resize(parcels_.size());
    }

    Tally run(std::optional<io::Document> given) {
        if (given) feed_.begin_with(std::move(*given));
        if (only_reports()) feed_.allow_leaps();
        run_stages(*this, threads_);
        reporter_.tally().passed_over += feed_.passed_over();
        return std::move(reporter_.tally());
    }

private:
    /// Games are then counted, and only a finding needs a number.
    bool only_reports() const { return !job_ && settings_.selection.everything(); }

    bool read(std::size_t slot) override {
        auto delivery = ended_ || settings_.stop.stop_requested() ? std::nullopt : feed_.next();
        if (!delivery) return false;
        spent_[slot] =
            std::exchange(parcels_[slot], std::make_unique<Parcel>(Parcel{.delivery = std::move(*delivery)}));
        return true;
    }

    void replay(std::size_t slot, std::size_t thread) override {
        Parcel& parcel = *parcels_[slot];
        spent_[slot].reset();
        if (const auto errand = std::exchange(parcel.delivery.errand, nullptr)) errand();
        parcel.space = workspaces_.take(thread);
        if (Chunk& chunk = parcel.delivery.chunk; chunk.ranges) chunk.ranges->read(chunk, parcel.space->bytes);
        const OpenDocument& document = *parcel.delivery.document;
        worker(thread).reader.read(parcel.delivery.chunk, document.share, document.origin.named_pdn(),
                                   parcel.space->contents);
    }

    void number(std::size_t slot) override {
        Parcel& parcel = *parcels_[slot];
        parcel.start = numbering_.advance(parcel.delivery, parcel.space->contents, settings_.start);
        if (const auto& text = numbering_.uncounted(); text && reporter_.shows_findings(parcel.space->contents))
            count(*text, parcel);

        // How far the reading has run ahead depends on the threads, so damage past the last wanted game is not told.
        std::string& damage = parcel.delivery.chunk.damage;
        const std::uint64_t whole_games = numbering_.games() - (damage.empty() || numbering_.games() == 0 ? 0 : 1);
        // A member of an archive is read to its end, since the way to the next one leads through the same damage.
        const bool member = parcel.delivery.document->origin.in_archive();
        if (settings_.stop_early && !member && settings_.selection.ends_by(whole_games)) {
            parcel.delivery.document->finished = true;
            damage.clear();
        }
    }

    /// Reads what was leapt over, in a run of its own. That makes the same cuts, and so ends before our share begins.
    void count(const DealtInput& text, Parcel& parcel) {
        Settings settings = settings_;
        settings.progress = false;
        const auto fail = [&](const std::string& why) {
            parcel.delivery.chunk.damage = "the games before this shard's part may be miscounted: " + why;
        };
        const Reporting silent{.target = Reporting::Target::nowhere, .on_failure = fail};
        Runner counter{catalog_, options_, settings, silent, output_, job_, {text}};
        run_stages(counter, threads_);
        numbering_.catch_up(counter.numbering_, parcel.start);
        if (settings_.stop.stop_requested()) ended_ = true;
    }

    void process(std::size_t slot, std::size_t thread) override {
        Parcel& parcel = *parcels_[slot];
        const auto& [document, chunk, first, consumed, announce, errand, leapt] = parcel.delivery;
        Contents& contents = parcel.space->contents;
        contents.place(parcel.start.place, parcel.start.games_before);
        if (!settings_.selection.everything()) {
            std::erase_if(contents.games,
                          [&](const record::Game& game) { return !settings_.selection.holds(game.number); });
            contents.remarks.clear();
            contents.stray_texts = 0;
        }
        parcel.space->written.clear();
        if (job_ && document->opened && document->foreign.empty()) {
            parcel.commit = job_(parcel.batch.emplace(Batch{
                document->origin, contents.text, contents.games, worker(thread).walker, parcel.space->written,
                chunk.decoder != nullptr, first, chunk.last,
                chunk.decoder != nullptr ? std::span<const io::Stretch>{} : chunk.stretches, &contents, parcel.start}));
        }
        parcel.report = reporter_.prepare(parcel.delivery, contents);
    }

    void write(std::size_t slot) override {
        Parcel& parcel = *parcels_[slot];
        if (ended_) return;
        if (parcel.delivery.announce) parcel.delivery.announce();
        if (parcel.commit && output_.is_terminal()) progress_.clear();
        if (const Commit commit = std::exchange(parcel.commit, nullptr)) commit();
        if (parcel.batch && parcel.batch->final_game != nullptr)
            end_with(*parcel.batch->final_game, parcel, parcel.space->contents);
        reporter_.deliver(parcel.delivery, parcel.report);
        workspaces_.give_back(std::move(parcel.space));
    }

    void end_with(const record::Game& game, Parcel& parcel, Contents& contents) {
        std::erase_if(contents.remarks, [&](const record::Finding& remark) { return remark.line > game.line; });
        contents.games.resize(static_cast<std::size_t>(&game - contents.games.data()) + 1);
        std::erase_if(contents.passed, [&](const PassedGames& passed) { return passed.number > game.number; });
        std::erase_if(contents.withheld, [&](const record::Game& other) { return other.number > game.number; });
        // They are counted by the chunk, so the count up to this game is not known.
        contents.stray_texts = reporter_.tally().total.stray_texts = 0;
        parcel.delivery.chunk.last = true;
        parcel.delivery.chunk.damage.clear();
        parcel.report = reporter_.prepare(parcel.delivery, contents);
        ended_ = true;
    }

    Worker& worker(std::size_t thread) {
        if (!workers_[thread]) {
            workers_[thread] = std::make_unique<Worker>(catalog_, options_, settings_.as_pgn);
            if (only_reports()) workers_[thread]->reader.count_sound_games();
        }
        return *workers_[thread];
    }

    const games::Catalog& catalog_;
    const reader::ReadOptions& options_;
    const Settings& settings_;
    io::Output& output_;
    const Job& job_;
    int threads_;

    std::atomic<bool> ended_ = false;  ///< by a job, or by a stop that has left the numbers unknown
    Progress progress_;
    Reporter reporter_;
    Feed feed_;
    Numbering numbering_;
    std::vector<std::unique_ptr<Worker>> workers_;
    Workspaces workspaces_;
    std::vector<std::unique_ptr<Parcel>> parcels_;
    std::vector<std::unique_ptr<Parcel>> spent_;  ///< freed in a parallel stage, which keeps the ordered ones short
};

}  // namespace

Tally run(const io::Listing& listing, const games::Catalog& catalog, const reader::ReadOptions& options,
          const Settings& settings, const Reporting& reporting, io::Output& output, const Job& job,
          std::optional<io::Document> given) {
    Tally tally =
        Runner{catalog, options, settings, reporting, output, job, inputs_of(listing, settings)}.run(std::move(given));
    tally.passed_over += listing.passed_over;
    return tally;
}

}  // namespace movetext::pipeline
