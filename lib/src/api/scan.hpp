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
    struct Match {
        const record::Game* game;
        query::Places places;
    };
    /// Gives the caller what was made of one batch, on the caller's thread.
    using Handover = std::function<void()>;
    /// Copies what the caller wants out of the matches. It is called on several batches at once, and may give null.
    using Copier = std::function<Handover(const pipeline::Batch&, std::span<const Match>)>;

    /// Reads ahead on threads of its own. With `wants_places`, a match says where the pattern holds.
    Scan(const std::vector<std::string>& paths, const Filter& filter, bool wants_places, const ReadOptions& options,
         Copier copy);
    ~Scan();

    const Reading& reading() const { return reading_; }
    /// Throws Error now for a path that is missing, which next() would do in its turn.
    void require_inputs();
    void begin_with(io::Document document) { given_ = std::move(document); }

    bool wait(std::chrono::milliseconds patience);
    /// Runs the next handover; false if none is left. Throws Error in the place of an input that could not be read.
    bool next();
    std::vector<Finding> take_remarks();
    Summary summary() const;

private:
    void listen();
    pipeline::Commit pick(const pipeline::Batch& batch);
    void queue(Handover handover);
    void start();

    Reading reading_;
    Copier copy_;
    query::Search search_;
    std::optional<pipeline::index::Request> demand_;
    bool wants_places_ = false;
    std::optional<io::Document> given_;
    Summary summary_;  ///< the reading thread's, until it has ended

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Handover> handovers_;
    std::vector<Finding> remarks_;
    bool ended_ = false;
    bool abandoned_ = false;
    std::thread thread_;
};

}  // namespace movetext::api
