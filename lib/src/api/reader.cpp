#include "api/scan.hpp"

namespace movetext {

struct Reader::State {
    template <class... Arguments>
    explicit State(const Arguments&... arguments)
        : scan{arguments..., [this](const auto& batch, auto matches) { return copies_of(batch, matches); }} {}

    std::vector<Game> copies_of(const pipeline::Batch& batch, std::span<const api::Scan::Match> matches) const {
        const auto from = scan.reading().provenance(batch.origin.name);
        std::vector<Game> copies;
        copies.reserve(matches.size());
        for (const api::Scan::Match& match : matches) copies.push_back(Access::game_from(*match.game, from));
        return copies;
    }

    api::Scan scan;
    std::vector<Game> games;
    std::size_t taken = 0;
};

Reader::Reader(std::unique_ptr<State> state) : state_{std::move(state)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Reader Reader::open(const std::string& path, const ReadOptions& options) {
    return Reader{std::make_unique<State>(std::vector{path}, options)};
}

Reader Reader::from_text(std::string text, const ReadOptions& options) {
    auto state = std::make_unique<State>(std::vector<std::string>{}, options);
    state->scan.begin_with({.name = "<text>", .source = io::memory_source(std::move(text))});
    return Reader{std::move(state)};
}

Reader Reader::scan(const std::vector<std::string>& paths, const Filter& filter, const ReadOptions& options) {
    return Reader{std::make_unique<State>(paths, filter, false, options)};
}

std::optional<Game> Reader::next() {
    State& state = *state_;
    if (state.taken == state.games.size()) {
        auto harvest = state.scan.next();
        if (!harvest) return std::nullopt;
        state.games = std::get<std::vector<Game>>(std::move(*harvest));
        state.taken = 0;
    }
    return std::move(state.games[state.taken++]);
}

bool Reader::wait(std::chrono::milliseconds patience) {
    return state_->taken < state_->games.size() || state_->scan.wait(patience);
}

std::vector<Finding> Reader::take_remarks() {
    return state_->scan.take_remarks();
}

Summary Reader::summary() const {
    return state_->scan.summary();
}

}  // namespace movetext
