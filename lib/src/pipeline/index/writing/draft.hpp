#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/catalog.hpp"
#include "pipeline/batch.hpp"
#include "pipeline/index/dictionary.hpp"
#include "pipeline/index/format.hpp"
#include "reader/options.hpp"

namespace movetext::pipeline::index {

/// What indexing needs beside the games.
struct Drafting {
    const games::Catalog& catalog;
    const reader::ReadOptions& options;
    /// Nothing for a game that the explorer must see by itself. Any thread may call it.
    std::function<std::optional<Outcome>(const record::Game&)> outcome_of;
};

/// All that an index keeps of one batch. Making it is the work that threads share.
struct Draft {
    /// In chess, the bytes of query::material_of() in five bits each. Else the number of a word that holds them.
    using Material = std::uint64_t;
    static constexpr int bits_of_count = 5;
    static constexpr Material is_word = 1ULL << 63;

    /// A game's part of one of the draft's arrays.
    struct Part {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;

        template <class Item>
        std::span<const Item> of(const std::vector<Item>& items) const {
            return std::span{items}.subspan(begin, end - begin);
        }
    };

    struct Game {
        std::uint32_t kind = 0;
        std::uint32_t plies = 0;
        std::uint64_t line = 0;
        std::uint64_t offset = 0;  ///< in the batch's text
        Part tags;
        Part steps;
        Part early;  ///< a position for the start, and one for each early half-move or set-up
        Part keys;   ///< of those, unless its steps are moves of chess
        Part late;
        Part materials;
        std::string fens;      ///< packed: the start, and the list of set-ups
        std::string findings;  ///< a packed list, or empty
        std::optional<Outcome> outcome;
    };

    /// A name and a value that one or more of its games have.
    struct Tag {
        std::uint32_t name = 0;
        std::uint32_t value_end = 0;  ///< in `tag_values`
        std::uint32_t value_hash = 0;
    };

    /// The batch must hold all games of its chunk, replayed. Throws io::Error if one cannot be indexed.
    static Draft of(const Batch& batch, const Drafting& drafting);
    /// About how much memory it takes.
    std::size_t bytes() const;

    Start start;
    std::size_t text_size = 0;
    std::uint64_t stray_texts = 0;
    std::vector<record::Finding> remarks;
    std::vector<std::string> encodings;
    std::vector<Game> games;

    // What the games' numbers stand for. A kind's variant counts among these from 1.
    std::vector<std::pair<const games::Variant*, VariantName>> variants;
    std::vector<Kind> kinds;
    std::vector<std::string> tag_names;
    std::vector<std::string> words;  ///< of steps and of materials
    std::vector<Tag> distinct_tags;
    std::string tag_values;

    std::vector<std::uint32_t> tags;
    std::vector<Step> steps;
    std::vector<std::uint32_t> early_boards;
    std::vector<std::uint64_t> early_keys;
    std::vector<std::uint32_t> late;  ///< hashes of structures
    std::vector<Material> materials;
};

inline StoredFinding stored(const record::Finding& finding, bool by_tags = true) {
    return {finding.code, by_tags, finding.line, finding.column, finding.message, finding.token};
}

}  // namespace movetext::pipeline::index
