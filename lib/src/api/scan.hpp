#pragma once

#include <mutex>

#include "api/reading.hpp"
#include "io/channel.hpp"
#include "tools/filter/picking/picker.hpp"

namespace movetext::api {

/// Turns the pipeline, which calls a job, into something that a caller pulls from. One thread at a time calls it.
class Scan {
public:
    using Match = tools::Picker::Match;
    /// Gives the caller what was made of one batch, on the caller's thread.
    using Handover = std::function<void()>;

    /// Makes what the caller wants out of the games. A Handover may be null.
    class Consumer {
    public:
        virtual ~Consumer() = default;

        /// Where every match stays. It is called on several batches at once.
        virtual Handover copy(const pipeline::Batch& batch, std::span<const Match> matches) = 0;
        /// Where that depends on other games, this fills in the picks instead. Those that stay are then collected.
        virtual void pack(const pipeline::Batch& batch, std::span<Match> matches) = 0;
        virtual void collect(const tools::Pick& pick) = 0;
        /// All since the last call.
        virtual Handover take_collected() = 0;
    };

    /// Reads ahead on threads of its own. The picks are whole games, or else the rows of a table, in packed texts.
    Scan(const std::vector<std::string>& paths, const Filter& filter, std::optional<Rows> table,
         const ReadOptions& options, Consumer& consumer);
    ~Scan() { reading_.stop(); }

    const Reading& reading() const { return reading_; }
    /// The moves of the match that have rows; null for those of the main line.
    const query::Places* rows_of(const Match& match) const {
        return options_.has_rows_at_places() ? &match.places : nullptr;
    }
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
    pipeline::Commit pick(pipeline::Batch& batch);
    void collect(const tools::Pick& pick);
    void queue_collected();
    void queue(Handover handover);
    void start();

    Reading reading_;
    Consumer& consumer_;
    tools::FilterOptions options_;
    std::optional<tools::Picker> picker_;
    std::size_t collected_ = 0;  ///< bytes
    std::optional<io::Document> given_;
    Summary summary_;  ///< the reading thread's, until it has ended

    std::mutex mutex_;
    std::vector<Finding> remarks_;
    io::Channel<Handover> handovers_{4};  ///< last, so that its thread ends before the rest
};

}  // namespace movetext::api
