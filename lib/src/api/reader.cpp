#include <utility>

#include "api/access.hpp"
#include "pipeline/numbering.hpp"

namespace movetext {

reader::ReadOptions api::read_options(const ReadOptions& options) {
    return {.variant = options.variant.empty() ? nullptr : &known_variant(options.catalog, options.variant),
            .language = options.language,
            .lenient = options.lenient,
            .style = options.strict};
}

struct Reader::State {
    static constexpr std::size_t chunk_bytes = 32 << 10;

    State(const std::vector<io::Input>& inputs, const ReadOptions& given)
        : catalog{given.catalog},
          options{api::read_options(given)},
          feed{pipeline::deal_inputs(inputs, {}), given.encoding, chunk_bytes, Access::games_of(catalog), options},
          reader{Access::games_of(catalog), options} {}

    /// False at the end of the inputs.
    bool read_chunk() {
        delivery = feed.next();
        if (!delivery) return false;
        const pipeline::OpenDocument& document = *delivery->document;
        reader.read(delivery->chunk, document.share, document.origin.named_pdn(), contents);
        const pipeline::Start start = numbering.advance(*delivery, contents);
        contents.place(start.place, start.games_before);
        if (contents.verdict) contents.remarks.push_back(*contents.verdict);
        for (const record::Finding& remark : contents.remarks)
            remarks.push_back(api::published(remark, document.origin.name, 0));
        taken = 0;
        return true;
    }

    Catalog catalog;
    reader::ReadOptions options;
    pipeline::Feed feed;
    pipeline::ChunkReader reader;
    pipeline::Numbering numbering;

    std::optional<pipeline::Delivery> delivery;
    pipeline::Contents contents;
    std::size_t taken = 0;
    std::vector<Finding> remarks;
};

Reader::Reader(std::unique_ptr<State> state) : state_{std::move(state)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Reader Reader::open(const std::string& path, const ReadOptions& options) {
    return Reader{std::make_unique<State>(io::list_inputs({path}).inputs, options)};
}

Reader Reader::from_text(std::string text, const ReadOptions& options) {
    auto state = std::make_unique<State>(std::vector<io::Input>{}, options);
    state->feed.begin_with({.name = "<text>", .source = io::memory_source(std::move(text))});
    return Reader{std::move(state)};
}

std::optional<Game> Reader::next() {
    State& state = *state_;
    while (state.taken == state.contents.games.size()) {
        if (state.delivery && !state.delivery->chunk.damage.empty()) {
            throw Error{state.delivery->document->origin.name + ": " + std::exchange(state.delivery->chunk.damage, "")};
        }
        if (!state.read_chunk()) return std::nullopt;
    }
    return Access::game_from(std::move(state.contents.games[state.taken++]), state.delivery->document->origin.name,
                             state.catalog);
}

std::vector<Finding> Reader::take_remarks() {
    return std::exchange(state_->remarks, {});
}

}  // namespace movetext
