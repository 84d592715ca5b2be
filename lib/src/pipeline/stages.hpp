#pragma once

#include <cstddef>

namespace movetext::pipeline {

/// The five stages that each chunk passes. A chunk keeps its slot from the first to the last.
class Stages {
public:
    /// In order. Fills the slot, or says that there is nothing more.
    virtual bool read(std::size_t slot) = 0;
    /// In parallel. `thread` counts from 0.
    virtual void replay(std::size_t slot, std::size_t thread) = 0;
    /// In order.
    virtual void number(std::size_t slot) = 0;
    /// In parallel.
    virtual void process(std::size_t slot, std::size_t thread) = 0;
    /// In order.
    virtual void write(std::size_t slot) = 0;

protected:
    ~Stages() = default;
};

int available_threads();

/// The most chunks that are in flight at once, which is what bounds memory.
std::size_t slots_for(int threads);

/// Returns when every chunk is written, or throws what a stage threw.
void run_stages(Stages& stages, int threads);

}  // namespace movetext::pipeline
