#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/index/packing.hpp"
#include "pipeline/index/pages.hpp"
#include "pipeline/index/steps.hpp"
#include "pipeline/index/totals.hpp"
#include "record/game.hpp"
#include "text/lines.hpp"

// An index file is its opening line, two sections for each segment, the Table, and the table's size and checksum. New
// segments and a new table may be added after all that; the last table counts.
namespace movetext::pipeline::index {

/// Its number changes with the format, and with any change in what reading a game gives.
inline constexpr std::string_view opening_line = "movetext index 6\n";

/// A position that stands on the board before so many half-moves is listed under its board. A later one is listed
/// under its structure, which lasts for several moves.
inline constexpr int early_plies = 31;

/// What a board or a structure is listed under. `variant` is a number among the segment's.
constexpr std::uint32_t listed_hash(std::uint32_t hash, std::size_t variant) {
    return hash + static_cast<std::uint32_t>(variant) * 0x9E3779B9;
}

/// A variant by its name, or by the GameType tag where that asks for the same game on a board with other labels.
struct VariantName {
    std::string name;
    std::string game_type;

    void fields(auto& each) { each(name, game_type); }
};

/// A verdict that many games share.
struct Kind {
    std::size_t variant = 0;  ///< a number among the segment's, from 1; 0 if it is unknown
    record::Naming naming = record::Naming::inferred;
    bool valid = true;
    bool valid_by_tags = true;
    bool has_board = false;
    bool has_variations = false;
    bool has_fens = false;      ///< a start or set-ups, which then open the game's record
    bool stands_alone = false;  ///< what follows its text plays no part in reading it
    std::string result;
    std::string ending;

    /// Only the results can be many.
    std::size_t hash() const { return std::hash<std::string>{}(result) + ending.size(); }
    friend bool operator==(const Kind&, const Kind&) = default;
    void fields(auto& each) {
        each(variant, naming, valid, valid_by_tags, has_board, has_variations, has_fens, stands_alone, result, ending);
    }
};

struct KindTotals {
    Kind kind;
    std::uint64_t games = 0;
    std::uint64_t plies = 0;

    void fields(auto& each) { each(kind, games, plies); }
};

/// Its texts point into what it is packed from or unpacked from.
struct StoredFinding {
    record::Code code{};
    bool by_tags = true;  ///< it is found even if the game is not replayed
    std::uint64_t line = 0;
    std::uint64_t column = 0;
    std::string_view message;
    std::string_view token;

    void fields(auto& each) { each(code, by_tags, line, column, message, token); }
};

/// A game with findings. It has all that the report needs, so that no other page is read for it.
struct TroubledGame {
    std::uint64_t game = 0;
    std::uint64_t kind = 0;
    std::uint64_t plies = 0;
    std::string_view findings;  ///< a packed list of StoredFinding

    void fields(auto& each) { each(game, kind, plies, findings); }
};

/// The tags of one name. A dictionary numbers their values from 1, and goes on from segment to segment.
struct TagColumn {
    std::string name;
    std::uint64_t rank = 0;        ///< how many earlier tags of the game have this name, in any letter case
    std::uint64_t dictionary = 0;  ///< its number
    std::uint64_t first_game = 0;  ///< that has the tag
    Column codes;                  ///< from that game to the last that has it; 0 where a game lacks it
    Texts new_values;              ///< in the section of values

    void fields(auto& each) { each(name, rank, dictionary, first_game, codes, new_values); }
};

/// Games by a hash. An entry is a game above the hash's lowest byte, so a few games of other hashes come along.
struct HashLists {
    Column buckets;  ///< where the entries of each begin, and where the last ends
    Column entries;

    static constexpr std::uint64_t bucket_of(std::uint32_t hash, std::uint64_t count) { return hash * count >> 32; }
    void fields(auto& each) { each(buckets, entries); }
};

/// The early positions that many games reach, by rising hash of the board. They are not in the HashLists.
struct CommonPositions {
    Column boards;
    Column keys;
    Texts games;      ///< a list of games is packed as the steps from each to the next
    Texts summaries;  ///< each a packed Summary

    void fields(auto& each) { each(boards, keys, games, summaries); }
};

struct TopGame {
    std::uint32_t game = 0;
    std::uint32_t move = 0;  ///< among those of its Summary
    Outcome outcome;

    void fields(auto& each) { each(game, move, outcome); }
};

/// A common position's games, summed up by the move that they played there.
struct Summary {
    games::Side turn = games::Side::white;
    std::vector<MoveTotals> moves;
    // The games that the totals leave out.
    std::vector<std::uint32_t> singles;  ///< they have no Outcome
    std::vector<TopGame> top_games;      ///< the strongest first, and among them the strongest that has a move

    void fields(auto& each) { each(turn, moves, singles, top_games); }
};

/// Every material that the games of one variant go through, with its games.
struct MaterialLists {
    Extent materials;  ///< one query::material_of() after the other, by rising number of men
    Column by_men;     ///< where those with each number begin, and where the last end
    Texts games;

    void fields(auto& each) { each(materials, by_men, games); }
};

/// Some tens of thousands of games that follow one another. Its columns, texts and extents lie in its body.
struct Segment {
    Section body;
    Section values;
    bool opens_dictionaries = false;

    std::uint64_t text_offset = 0;
    std::uint64_t games_before = 0;
    text::Place place;
    std::uint64_t stray_texts = 0;
    std::vector<std::string> encodings;
    std::vector<VariantName> variants;
    std::vector<KindTotals> kinds;

    // By game.
    Column kind;
    Column plies;
    Column lines;    ///< from that of `place`
    Column offsets;  ///< of its text from `text_offset`, and at last the end of the segment's text
    Texts records;   ///< its FENs if it has some, and its main line as numbers of one width among the `steps`
    std::vector<TagColumn> tags;

    Column steps;
    Texts words;
    Extent remarks;   ///< a packed list of StoredFinding, on the text between games
    Extent troubled;  ///< a packed list of TroubledGame
    Extent branched;  ///< the list of the games with variations
    HashLists early;  ///< by board
    HashLists late;   ///< by structure
    CommonPositions common;
    std::vector<MaterialLists> materials;  ///< by variant

    std::size_t games() const { return kind.count; }
    void fields(auto& each) {
        each(body, values, opens_dictionaries, text_offset, games_before, place.line, place.column, stray_texts);
        each(encodings, variants, kinds, kind, plies, lines, offsets, records, tags);
        each(steps, words, remarks, troubled, branched, early, late, common, materials);
    }
};

/// A file's size, inode, and the times of its last write and of its last change of any kind; and a checksum of
/// the same for its companions.
struct Stamp {
    std::uint64_t size = 0;
    std::uint64_t inode = 0;
    std::uint64_t written = 0;
    std::uint64_t changed = 0;
    std::uint64_t companions = 0;

    void fields(auto& each) { each(size, inode, written, changed, companions); }
    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// Of a file's first bytes. It is taken block by block, and so can go on where the file has grown.
struct Checksum {
    std::uint64_t size = 0;
    std::uint64_t of_whole_blocks = 0;
    std::uint64_t of_all = 0;

    void fields(auto& each) { each(size, of_whole_blocks, of_all); }
    friend bool operator==(const Checksum&, const Checksum&) = default;
};

struct Table {
    std::string reading;  ///< the release and the options that decide how games are read
    Stamp stamp;
    Checksum checksum;
    std::string compression;
    bool plain = true;     ///< the source holds the text as it is read, so that a game can be read alone
    bool guessed = false;  ///< some of its encoding is a guess
    std::vector<Segment> segments;

    /// Among shards, which go by the offsets in the source. Of the text between games, no offsets are kept.
    bool can_be_split() const {
        return plain && std::ranges::all_of(segments, [](const Segment& segment) { return segment.stray_texts == 0; });
    }
    void fields(auto& each) { each(reading, stamp, checksum, compression, plain, guessed, segments); }
};

}  // namespace movetext::pipeline::index
