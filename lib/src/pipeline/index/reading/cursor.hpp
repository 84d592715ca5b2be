#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "pipeline/index/reading/excerpt.hpp"
#include "pipeline/input/selection.hpp"
#include "pipeline/input/shards.hpp"

namespace movetext::pipeline::index {

/// An index that fits its source, and what a run asks of it.
struct Lookup {
    std::string source;
    io::FileState state;  ///< of the source
    std::string path;     ///< of the index
    std::shared_ptr<const Table> table;
    Question question;
    const games::Catalog& catalog;
    const reader::ReadOptions& options;
    const Selection& selection;
    /// Hears why the index was given up, to follow its name.
    std::function<void(const std::string&)> on_damage;
};

/// What a job has been given so far, by which later games may not need to be.
struct GivenSoFar {
    std::multiset<int> strongest;  ///< of the games at Question::explored
    /// For Question::landmarks: how many games left each position, by its key, with each move.
    std::map<std::pair<std::uint64_t, std::string>, std::size_t> exits;
};

/// Goes through an index, and gives the answer in excerpts of a few hundred games.
class Cursor {
public:
    explicit Cursor(const Lookup& lookup, const Share& share = {}) : lookup_{lookup}, share_{share} {}

    /// Not to be called at the end. Throws io::Error on damage; nothing from text_offset() on has then been given.
    std::shared_ptr<const Excerpt> next();
    bool at_end() const { return excerpts_.empty() && next_segment_ == lookup_.table->segments.size(); }
    std::uint64_t text_offset() const {
        return next_segment_ == 0 ? 0 : lookup_.table->segments[next_segment_].text_offset;
    }

private:
    void open_files();

    const Lookup& lookup_;
    Share share_;
    GivenSoFar given_;
    std::shared_ptr<const io::Descriptor> file_;
    std::shared_ptr<const io::Descriptor> source_;
    std::shared_ptr<TagReader> tags_;
    std::size_t next_segment_ = 0;
    std::vector<std::shared_ptr<const Excerpt>> excerpts_;  ///< the next is the last
};

}  // namespace movetext::pipeline::index
