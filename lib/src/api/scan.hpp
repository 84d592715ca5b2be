#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "api/reading.hpp"
#include "tools/searching.hpp"

namespace movetext::api {

/// Turns the pipeline, which calls a job, into something that a caller pulls from. One thread at a time calls it.
class Scan {
public:
    /// What is made of the matching games of one batch.
    using Harvest = std::variant<std::vector<Game>, std::vector<Column>>;
    struct Match {
        const record::Game* game;
        query::Places places;
    };
    /// It is called on several batches at once, each with a match. It may give nothing.
    using Reaper = std::function<std::optional<Harvest>(const pipeline::Batch&, std::span<const Match>)>;

    /// Reads on the thread that calls next().
    Scan(const std::vector<std::string>& paths, const ReadOptions& options, Reaper reap);
    /// Reads ahead on threads of its own. With `wants_places`, a match says where the pattern holds.
    Scan(const std::vector<std::string>& paths, const Filter& filter, bool wants_places, const ReadOptions& options,
         Reaper reap);
    ~Scan();

    const Reading& reading() const { return reading_; }
    void begin_with(io::Document document) { run_->begin_with(std::move(document)); }

    bool wait(std::chrono::milliseconds patience);
    /// Throws Error in the place of an input that could not be read.
    std::optional<Harvest> next();
    std::vector<Finding> take_remarks();
    Summary summary() const;

private:
    using Item = std::variant<Harvest, std::exception_ptr>;

    bool reads_ahead() const { return search_.has_value(); }
    void listen();
    pipeline::Commit pick(const pipeline::Batch& batch);
    void hand_over(Item item);
    /// Ends the scan with what `work` gives or throws, unless that is nothing.
    void advance(const std::function<std::optional<pipeline::Tally>()>& work);
    void start();

    Reading reading_;
    Reaper reap_;
    std::optional<query::Search> search_;
    std::optional<pipeline::index::Demand> demand_;
    bool wants_places_ = false;
    pipeline::Job job_ = [this](const pipeline::Batch& batch) { return pick(batch); };
    std::unique_ptr<pipeline::Run> run_;
    Summary summary_;  ///< the reading thread's, until it has ended

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    std::vector<Finding> remarks_;
    bool ended_ = false;
    bool abandoned_ = false;
    std::thread thread_;
};

}  // namespace movetext::api
