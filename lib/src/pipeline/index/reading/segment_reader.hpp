#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "games/catalog.hpp"
#include "pipeline/index/format.hpp"
#include "pipeline/index/game_set.hpp"
#include "query/search/target.hpp"

namespace movetext::pipeline::index {

/// Finds games in one segment, and reads only the pages that it needs for that. Every call throws io::Error on
/// damage. A variant is given by its number in variants().
class SegmentReader {
public:
    SegmentReader(const Segment& segment, std::shared_ptr<const io::Descriptor> file, const games::Catalog& catalog);

    const Segment& segment() const { return segment_; }
    Pages& body() { return body_; }
    Steps steps() { return {body_.numbers(segment_.steps), body_.texts(segment_.words)}; }
    const std::vector<const games::Variant*>& variants() const { return variants_; }
    /// What the reader found out about the games of a kind.
    const record::Verdict& verdict(std::uint64_t kind) const {
        require(kind < verdicts_.size());
        return verdicts_[kind];
    }

    /// The games of a variant that reach such a position. Others may be among the possible.
    Matches games_of(std::size_t variant, const query::Target& target);

    /// The games of one position.
    struct Visitors {
        std::vector<std::uint32_t> games;  ///< rising; some of them may not reach it
        std::optional<Summary> summary;    ///< of the others; its singles are among the `games`
    };
    /// The target must have a key. With `sums`, a common position has its summary.
    Visitors visitors_of(std::size_t variant, const query::Target& target, bool sums);
    /// Reads the lists of positions at once, ahead of many questions.
    void preload_positions();
    /// The places of those boards for which visitors_of() may find a game, rising. It is much quicker than asking.
    void find_listed(std::size_t variant, std::span<const query::BoardHashes> boards, std::vector<std::size_t>& places);

    GameSet games_with_variations();

private:
    /// The common positions with the target's board, and with its key if it has one.
    std::vector<std::size_t> common_positions(std::size_t variant, const query::Target& target);
    Numbers bucket_for(const HashLists& lists, std::uint32_t hash);
    void for_each_hashed(const HashLists& lists, std::uint32_t hash, auto visit);
    GameSet games_of_material(std::size_t variant, const query::Target& target);

    const Segment& segment_;
    Pages body_;
    std::vector<const games::Variant*> variants_;
    std::vector<record::Verdict> verdicts_;
    std::vector<bool> common_boards_;  ///< by the low bits of their hashes, once they are needed
};

}  // namespace movetext::pipeline::index
