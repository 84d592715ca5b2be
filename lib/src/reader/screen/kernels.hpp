#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "reader/screen/cell.hpp"
#include "reader/screen/word_cache.hpp"
#include "record/node.hpp"

// The two passes that are compiled once for each instruction set.
namespace movetext::reader::screen {

inline constexpr std::size_t most_lanes = 8;

/// What the words of one game's movetext came to.
struct Words {
    bool plain = false;         ///< it holds only moves, their true numbers, glyphs and comments, up to a result
    bool odd_comments = false;  ///< one runs over a line end or may be empty, so the grammar has to look at them
    std::size_t plies = 0;
    std::size_t nodes = 0;
    text::Span result;
};

/// Reads from `at` on. It fills `nodes`, all but the moves' codes and signs, and a cell for each move.
using FindWords = Words(std::string_view text, std::size_t at, WordCache& cache, Column cells, record::Node* nodes);

/// Plays an even number of rows, and appends each game's last position to its lane's list.
using PlayLanes = void(std::uint64_t* grid, std::size_t rows, std::span<std::vector<LastPosition>, most_lanes> lasts);

struct Kernels {
    std::string_view name;
    std::size_t lanes;
    FindWords* find_words;
    PlayLanes* play_lanes;
};

/// Those that this processor can run, the widest first.
std::span<const Kernels> usable_kernels();

/// The widest that the environment variable MOVETEXT_VECTORS allows; null if there is none.
const Kernels* chosen_kernels();

}  // namespace movetext::reader::screen
