#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/engine.hpp"

namespace movetext::engine {

/// Keeps an engine for each thread that wants one, and replaces those that fail.
class Pool {
public:
    explicit Pool(Setup setup) : setup_{std::move(setup)} {}

    /// Starts the first engine, to see that it can be started. If this throws a Failure, the pool has given up.
    void open();

    /// Lends an engine that is ready for a new game. Throws UnknownGame or another Failure, as `use` may.
    void lend(const games::Position& start, const std::function<void(Engine&)>& use);

    /// One odd game should not end a long run, but a broken engine should not be waited for in every game.
    bool given_up() const { return failures_in_a_row_ >= most_failures; }
    static constexpr int most_failures = 3;

private:
    std::unique_ptr<Engine> take();
    void put_back(std::unique_ptr<Engine> engine);

    const Setup setup_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Engine>> idle_;
    std::atomic<int> failures_in_a_row_ = 0;
};

}  // namespace movetext::engine
