#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <map>

#include "engine/engine.hpp"

namespace movetext::engine {

/// Keeps an engine for each thread that wants one, and replaces those that fail.
class Pool {
public:
    explicit Pool(Setup setup) : setup_{std::move(setup)} {}

    /// Starts the first engine, to see that it can be started, and gives its description. Throws a Failure if not.
    std::string open();

    /// Lends an engine that is ready for a new game. Throws UnknownGame or another Failure, as `use` may.
    void lend(const games::Position& start, const std::function<void(Engine&)>& use);

private:
    std::unique_ptr<Engine> take();
    /// Throws UnknownGame if the engine has other rules for a game from a rules file. Each game is tried only once.
    void check_rules(Engine& engine, const games::Variant& variant);
    void put_back(std::unique_ptr<Engine> engine);

    const Setup setup_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Engine>> idle_;
    std::mutex check_mutex_;
    std::map<const games::Variant*, std::string> doubts_;  ///< empty for a game that passed check_rules()
};

}  // namespace movetext::engine
