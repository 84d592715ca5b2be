#pragma once

#include <memory>
#include <optional>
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
    const std::vector<const games::Variant*>& variants() const { return variants_; }
    /// What the reader found out about the games of a kind.
    const record::Verdict& verdict(std::uint64_t kind) const {
        require(kind < verdicts_.size());
        return verdicts_[kind];
    }

    /// The games of a variant that reach such a position. Others may be among the possible.
    Matches games_of(std::size_t variant, const query::Target& target);

    /// The games of a common position, of which the totals stand for all but the `singles`.
    struct Exploration {
        GameSet singles;
        PositionTotals totals;
    };
    /// Nothing unless the target is one position, and that is common.
    std::optional<Exploration> explore(std::size_t variant, const query::Target& target);

    GameSet games_with_variations();

private:
    /// The common positions with the target's board, and with its key if it has one.
    std::vector<std::size_t> common_positions(std::size_t variant, const query::Target& target);
    void add_hashed(const HashLists& lists, std::uint64_t hash, GameSet& games);
    GameSet games_of_material(std::size_t variant, const query::Target& target);

    const Segment& segment_;
    Pages body_;
    std::vector<const games::Variant*> variants_;
    std::vector<record::Verdict> verdicts_;
};

}  // namespace movetext::pipeline::index
