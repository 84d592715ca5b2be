#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/index/writing/draft.hpp"

namespace movetext::pipeline::index {

/// Turns the tags of drafts into columns, segment after segment. The dictionaries go on until they are too large, so
/// that a search seldom tests a value twice.
class TagWriter {
public:
    /// Takes the draft's tags, and frees their memory. Its first game has this number in the segment.
    void add(Draft& draft, std::size_t first_game);
    /// Whether the segment should end, to bound the memory.
    bool is_full() const;
    /// Ends the segment.
    void write(Segment& segment, Packer& body, Packer& values);

private:
    struct Values {
        TagColumn column;
        TextDictionary dictionary;
        std::size_t written = 0;  ///< of those, by earlier segments
        std::vector<std::uint32_t> codes;
    };

    /// The tags whose names differ only in letter case.
    struct Family {
        std::uint64_t game = 0;  ///< the last that had one
        std::size_t count = 0;   ///< in that game
    };

    struct Name {
        Family* family = nullptr;
        std::vector<Values*> by_rank;
    };

    Values& values_of(const std::string& text, Name& name);
    std::uint32_t code_of(const Draft& draft, std::size_t number, Values& values);

    std::deque<Values> columns_;
    std::map<std::string, Family> families_;
    std::map<std::string, Name> names_;
    std::uint64_t games_ = 0;
    std::size_t dictionary_bytes_ = 0;
    std::size_t cells_ = 0;  ///< in this segment
    bool opens_dictionaries_ = true;
};

}  // namespace movetext::pipeline::index
