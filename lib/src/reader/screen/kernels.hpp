#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "reader/screen/cell.hpp"
#include "reader/screen/scratch.hpp"
#include "reader/screen/word_cache.hpp"
#include "record/node.hpp"

// The passes that are compiled once for each instruction set.
namespace movetext::reader::screen {

/// One game's movetext, and the column of the grid that takes its moves. Row N of the grid holds the Nth cell of each
/// lane. White moves in the even rows, in all lanes at once.
///
/// A variation stands before the move that it replaces, so that its lane only has to come back once:
///
///     1. e4 e5 (1... c5 2. Nf3) 2. f4   is   e4, saves + c5, Nf3, loads + e5, f4
struct Movetext {
    std::string_view text;
    std::size_t at = 0;          ///< where it begins in the text
    int half_move = 0;           ///< of the start
    bool takes_numbers = false;  ///< its first number is taken at its word, as after a FEN
    std::size_t start_slot = 0;
    std::size_t free_slots = 0;     ///< the first of `most_depth` that are the lane's own
    Cell* column = nullptr;         ///< at an even row, with room for two rows for each word
    record::Node* nodes = nullptr;  ///< with room for two for each word; null if none are wanted
};

/// What its words came to.
struct Words {
    bool plain = false;  ///< it holds only moves, their true numbers, glyphs, comments and variations, up to a result
    std::size_t plies = 0;
    std::size_t rows = 0;
    std::size_t nodes = 0;  ///< the value of a move is still the place of its cell, and that of a glyph is in its signs
    text::Span result;
};

using FindWords = Words(const Movetext& movetext, WordCache& cache, Scratch& scratch);

/// Plays an even number of rows, and appends to each lane's list of snapshots. Unless it `spells`, it leaves out
/// the hints, and the signs that no verdict needs.
using PlayLanes = void(Cell* grid, std::size_t rows, Board<std::uint64_t>* slots,
                       std::span<std::vector<Snapshot>, lanes> snapshots, bool spells);

struct Kernels {
    std::string_view name;
    FindWords* find_words;
    PlayLanes* play_lanes;
};

/// Those that this processor can run, the widest first.
std::span<const Kernels> usable_kernels();

/// The widest that the environment variable MOVETEXT_VECTORS allows; null if there is none.
const Kernels* chosen_kernels();

}  // namespace movetext::reader::screen
