#include "engine/pool.hpp"

#include "engine/failure.hpp"

namespace movetext::engine {

void Pool::open() {
    failures_in_a_row_ = most_failures;
    put_back(take());
    failures_in_a_row_ = 0;
}

void Pool::lend(const games::Position& start, const std::function<void(Engine&)>& use) {
    const games::Variant& variant = start.variant();
    std::unique_ptr<Engine> engine;
    try {
        engine = take();
        if (engine->plays(start)) {
            if (!engine->fresh_for(variant)) {
                engine.reset();  // first, so that a thread never has two
                engine = std::make_unique<Engine>(setup_);
            }
            engine->new_game(start);
            use(*engine);
            if (!given_up()) failures_in_a_row_ = 0;
            return put_back(std::move(engine));
        }
    } catch (const Failure&) {
        ++failures_in_a_row_;
        throw;
    }
    put_back(std::move(engine));
    const bool by_castling = start.shuffled_castling() && !variant.name.ends_with("960");
    throw UnknownGame{"does not play " + variant.name + (by_castling ? " with Chess960's castling" : "")};
}

std::unique_ptr<Engine> Pool::take() {
    if (const std::lock_guard lock{mutex_}; !idle_.empty()) {
        std::unique_ptr<Engine> engine = std::move(idle_.back());
        idle_.pop_back();
        return engine;
    }
    return std::make_unique<Engine>(setup_);
}

void Pool::put_back(std::unique_ptr<Engine> engine) {
    const std::lock_guard lock{mutex_};
    idle_.push_back(std::move(engine));
}

}  // namespace movetext::engine
