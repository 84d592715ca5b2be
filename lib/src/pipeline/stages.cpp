#include "pipeline/stages.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <list>
#include <system_error>
#include <thread>

namespace movetext::pipeline {
namespace {

/// A thread that works in an arena for as long as this object lives. oneTBB would start threads itself, but it aborts
/// the program where the system refuses one.
class ArenaThread {
public:
    /// Throws std::system_error.
    explicit ArenaThread(tbb::task_arena& arena)
        : thread_{[this, &arena] {
              try {
                  arena.execute([this] { group_.wait(); });
              } catch (const std::bad_alloc&) {
                  // It could not join in, and the others do the work.
              }
          }} {}
    ArenaThread(const ArenaThread&) = delete;
    ArenaThread& operator=(const ArenaThread&) = delete;

    ~ArenaThread() {
        hold_ = {};
        thread_.join();
    }

private:
    tbb::task_group group_;
    tbb::task_handle hold_ = group_.defer([] {});  // a thread that waits for it runs the arena's other tasks
    std::thread thread_;
};

}  // namespace

int available_threads() {
    return tbb::info::default_concurrency();
}

std::size_t slots_for(int threads) {
    return threads == 1 ? 1 : 3 * static_cast<std::size_t>(threads);
}

void run_stages(Stages& stages, int threads) {
    if (threads == 1) {
        while (stages.read(0)) {
            stages.replay(0, 0);
            stages.number(0);
            stages.process(0, 0);
            stages.write(0);
        }
        return;
    }
    constexpr auto in_order = tbb::filter_mode::serial_in_order;
    constexpr auto in_parallel = tbb::filter_mode::parallel;
    const auto step = [](tbb::filter_mode mode, auto work) {
        return tbb::make_filter<std::size_t, std::size_t>(mode, [work](std::size_t slot) {
            work(slot);
            return slot;
        });
    };
    const std::size_t slots = slots_for(threads);
    tbb::task_arena arena{threads, static_cast<unsigned>(threads)};
    std::list<ArenaThread> helpers;
    auto most_helpers = static_cast<std::size_t>(threads - 1);
    // Threads start as chunks come, so a small file needs few. If the system has no more, the run makes do.
    const auto add_helper = [&] {
        try {
            if (helpers.size() < most_helpers) helpers.emplace_back(arena);
        } catch (const std::system_error&) {
            most_helpers = 0;
        }
    };
    std::size_t chunks = 0;
    const auto read = [&](tbb::flow_control& flow) {
        const std::size_t slot = chunks++ % slots;
        if (!stages.read(slot)) {
            flow.stop();
        } else {
            add_helper();
        }
        return slot;
    };
    const auto thread = [] { return static_cast<std::size_t>(tbb::this_task_arena::current_thread_index()); };

    arena.execute([&] {
        tbb::parallel_pipeline(
            slots, tbb::make_filter<void, std::size_t>(in_order, read) &
                       step(in_parallel, [&](std::size_t slot) { stages.replay(slot, thread()); }) &
                       step(in_order, [&](std::size_t slot) { stages.number(slot); }) &
                       step(in_parallel, [&](std::size_t slot) { stages.process(slot, thread()); }) &
                       tbb::make_filter<std::size_t, void>(in_order, [&](std::size_t slot) { stages.write(slot); }));
    });
}

}  // namespace movetext::pipeline
