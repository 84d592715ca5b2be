#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "pipeline/index/reading/cursor.hpp"

namespace movetext::pipeline::index {

/// Goes through the segments of an index outside the pipeline, for a caller whose next question depends on the last
/// answer. It counts no games and reports no findings. Every call throws io::Error on damage.
class Browser {
public:
    explicit Browser(const Lookup& lookup);

    /// False after the last.
    bool next_segment();
    SegmentReader& games() { return games_.value(); }

    /// Gives a record the number and the verdict of a game of this segment, and so much of its main line.
    void load(std::uint32_t at, Reach reach, record::Game& game);
    /// Of the positions of the game that was loaded last, as far as it was.
    std::vector<std::uint64_t> keys_of(const record::Game& game);
    /// Gives it its tags of the wanted names, in place of any that it has.
    void load_tags(std::uint32_t at, const std::function<bool(std::string_view)>& wanted, record::Game& game);

private:
    const Lookup& lookup_;
    std::shared_ptr<const io::Descriptor> file_;
    std::size_t next_segment_ = 0;
    std::optional<SegmentReader> games_;
    TagReader tags_;
    Replayer replayer_;
};

}  // namespace movetext::pipeline::index
