#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/file/identity.hpp"
#include "pipeline/index/question.hpp"
#include "pipeline/index/reading/replayer.hpp"
#include "pipeline/index/reading/segment_reader.hpp"
#include "pipeline/index/reading/tag_reader.hpp"
#include "pipeline/reading/contents.hpp"
#include "reader/screen/screen.hpp"

namespace movetext::pipeline::index {

/// What the excerpts of one segment share, and point into.
struct OpenSegment {
    const Question& question;
    std::string_view name;  ///< of the document
    std::string_view path;  ///< of the index
    SegmentReader games;
    std::shared_ptr<TagReader> tags;
    std::vector<Reach> reaches;  ///< by variant
    Steps steps;

    // For games that are read whole.
    std::shared_ptr<const io::Descriptor> source;
    io::FileState state;  ///< of the source, when it was opened
};

/// What an index gives in place of a chunk of text. All its pages have been read and checked.
struct Excerpt {
    struct Game {
        std::uint64_t number = 0;  ///< in the document
        std::uint64_t kind = 0;
        std::uint64_t plies = 0;
        std::string_view findings;
        bool replayed = true;  ///< or else ruled out by its tags

        // Of a game that the job sees.
        bool sure = false;  ///< to match
        std::uint64_t line = 0;
        std::size_t tags_end = 0;
        std::string_view record;
        Extent text;  ///< in the segment's
    };

    std::shared_ptr<const OpenSegment> segment;
    std::vector<Game> games;
    std::vector<std::pair<const TagColumn*, std::string_view>> tags;
    std::vector<Game> withheld;
    std::vector<PassedGames> passed;
    std::vector<StoredFinding> remarks;
    std::vector<PositionTotals> totals;
    GameSet unseen_matches;
    std::map<std::uint64_t, std::uint64_t> likes;
    std::uint64_t game_count = 0;
    std::uint64_t stray_texts = 0;

    /// Fills the contents as reading the text would, as far as the question needs. Throws io::Error.
    void unpack(reader::Screen& screen, record::Walker& walker, Replayer& replayer, Contents& contents) const;
};

}  // namespace movetext::pipeline::index
