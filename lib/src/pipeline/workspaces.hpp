#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "pipeline/reading/contents.hpp"

namespace movetext::pipeline {

/// The memory that a chunk needs from its replay on, which is used again.
struct Workspace {
    std::string bytes;
    Contents contents;
    std::string written;
    std::size_t thread = 0;  ///< that had it last
};

/// Gives each thread the workspace that is likeliest to be in its core's cache.
class Workspaces {
public:
    std::unique_ptr<Workspace> take(std::size_t thread) {
        const std::lock_guard lock{mutex_};
        if (free_.empty()) return std::make_unique<Workspace>(Workspace{.thread = thread});
        const auto own = std::ranges::find(free_, thread, &Workspace::thread);
        const auto chosen = own != free_.end() ? own : free_.end() - 1;
        std::unique_ptr<Workspace> space = std::move(*chosen);
        free_.erase(chosen);
        space->thread = thread;
        return space;
    }

    void give_back(std::unique_ptr<Workspace> space) {
        const std::lock_guard lock{mutex_};
        free_.push_front(std::move(space));
    }

private:
    std::mutex mutex_;
    std::deque<std::unique_ptr<Workspace>> free_;  ///< the last one used comes first
};

}  // namespace movetext::pipeline
