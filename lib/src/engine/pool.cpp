#include "engine/pool.hpp"

#include "engine/failure.hpp"
#include "engine/rules_check.hpp"

namespace movetext::engine {

std::string Pool::open() {
    std::unique_ptr<Engine> engine = take();
    std::string description = engine->description();
    put_back(std::move(engine));
    return description;
}

void Pool::lend(const games::Position& start, const std::function<void(Engine&)>& use) {
    const games::Variant& variant = start.variant();
    std::unique_ptr<Engine> engine = take();
    if (!engine->plays(start)) {
        put_back(std::move(engine));
        const bool by_castling = start.shuffled_castling() && !variant.name.ends_with("960");
        throw UnknownGame{"does not play " + variant.name + (by_castling ? " with Chess960's castling" : "")};
    }
    bool ready = false;
    try {
        if (engine->fresh_for(variant)) engine->new_game(start);
        ready = engine->fresh_for(variant);
    } catch (const Failure&) {  // it may have died since its last game, which is no fault of this one
    }
    if (!ready) {
        engine.reset();  // first, so that a thread never has two
        engine = std::make_unique<Engine>(setup_);
        engine->new_game(start);
    }
    if (variant.defining_keys) check_rules(*engine, variant);
    use(*engine);
    put_back(std::move(engine));
}

void Pool::check_rules(Engine& engine, const games::Variant& variant) {
    const std::lock_guard lock{check_mutex_};
    if (!doubts_.contains(&variant)) {
        try {
            check_defined_game(engine, setup_, variant);
            doubts_[&variant] = "";
        } catch (const UnknownGame& failure) {
            doubts_[&variant] = failure.what();
        } catch (const Failure& failure) {
            doubts_[&variant] = std::string{failure.what()} + " when it was asked about the rules of " + variant.name;
        }
    }
    if (!doubts_[&variant].empty()) throw UnknownGame{doubts_[&variant]};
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
