#include <utility>

#include "api/scan.hpp"

namespace movetext {

struct Reader::State final : api::Scan::Consumer {
    State(const std::vector<std::string>& paths, const Filter& filter, const ReadOptions& options)
        : scan{paths, filter, std::nullopt, options, *this} {}

    static std::unique_ptr<State> make(const std::vector<std::string>& paths, const Filter& filter, ReadOptions options,
                                       int threads) {
        options.threads = threads;
        return api::guarded([&] { return std::make_unique<State>(paths, filter, options); });
    }

    api::Scan::Handover copy(const pipeline::Batch& batch, std::span<const api::Scan::Match> matches) override {
        const auto from = scan.reading().provenance(batch.origin);
        std::deque<Game> copies;
        for (const api::Scan::Match& match : matches) copies.push_back(Access::game_from(*match.game, from));
        return handover_of(std::move(copies));
    }

    void pack(const pipeline::Batch& batch, std::span<api::Scan::Match> matches) override {
        const auto from = scan.reading().provenance(batch.origin);
        for (api::Scan::Match& match : matches)
            match.pick.object = std::make_shared<Game>(Access::game_from(*match.game, from));
    }

    void collect(const tools::Pick& pick) override {
        collected.push_back(*std::static_pointer_cast<Game>(pick.object));
    }

    api::Scan::Handover take_collected() override { return handover_of(std::exchange(collected, {})); }

    api::Scan::Handover handover_of(std::deque<Game> copies) {
        if (copies.empty()) return nullptr;
        return [this, copies = std::move(copies)]() mutable { games = std::move(copies); };
    }

    std::deque<Game> collected;
    std::deque<Game> games;
    api::Scan scan;
};

Reader::Reader(std::unique_ptr<State> state) : state_{std::move(state)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Reader Reader::open(const std::string& path, const ReadOptions& options) {
    return Reader{State::make({path}, {}, options, 1)};
}

Reader Reader::from_text(std::string text, const ReadOptions& options) {
    auto state = State::make({}, {}, options, 1);
    state->scan.begin_with({.name = "<text>", .source = io::memory_source(std::move(text))});
    return Reader{std::move(state)};
}

Reader Reader::scan(const std::vector<std::string>& paths, const Filter& filter, const ReadOptions& options) {
    auto state = State::make(paths, filter, options, options.threads);
    state->scan.require_inputs();
    return Reader{std::move(state)};
}

std::optional<Game> Reader::next() {
    if (state_->games.empty() && !state_->scan.next()) return std::nullopt;
    Game game = std::move(state_->games.front());
    state_->games.pop_front();
    return game;
}

bool Reader::wait(std::chrono::milliseconds patience) {
    return !state_->games.empty() || state_->scan.wait(patience);
}

std::vector<Finding> Reader::take_remarks() {
    return state_->scan.take_remarks();
}

Summary Reader::summary() const {
    return state_->scan.summary();
}

}  // namespace movetext
