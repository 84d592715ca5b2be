#include "pipeline/stages.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace movetext::pipeline {

int available_threads() {
    return tbb::info::default_concurrency();
}

std::size_t slots_for(int threads) {
    return threads == 1 ? 1 : 3 * static_cast<std::size_t>(threads);
}

void run_stages(Stages& stages, int threads) {
    constexpr auto in_order = tbb::filter_mode::serial_in_order;
    constexpr auto in_parallel = tbb::filter_mode::parallel;
    const auto step = [](tbb::filter_mode mode, auto work) {
        return tbb::make_filter<std::size_t, std::size_t>(mode, [work](std::size_t slot) {
            work(slot);
            return slot;
        });
    };
    const std::size_t slots = slots_for(threads);
    std::size_t chunks = 0;
    const auto read = [&](tbb::flow_control& flow) {
        const std::size_t slot = chunks++ % slots;
        if (!stages.read(slot)) flow.stop();
        return slot;
    };
    const auto thread = [] { return static_cast<std::size_t>(tbb::this_task_arena::current_thread_index()); };

    const tbb::global_control workers{tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads)};
    tbb::task_arena{threads}.execute([&] {
        tbb::parallel_pipeline(
            slots, tbb::make_filter<void, std::size_t>(in_order, read) &
                       step(in_parallel, [&](std::size_t slot) { stages.replay(slot, thread()); }) &
                       step(in_order, [&](std::size_t slot) { stages.number(slot); }) &
                       step(in_parallel, [&](std::size_t slot) { stages.process(slot, thread()); }) &
                       tbb::make_filter<std::size_t, void>(in_order, [&](std::size_t slot) { stages.write(slot); }));
    });
}

}  // namespace movetext::pipeline
