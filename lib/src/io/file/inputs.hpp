#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "io/file/identity.hpp"
#include "io/recogniser.hpp"

namespace movetext::io {

struct Input {
    std::string path;                   ///< "-" is standard input
    std::optional<std::uint64_t> size;  ///< known for a regular file
    std::optional<FileState> state;     ///< of a regular file when it was listed, also as standard input
    bool from_folder = false;           ///< it was not named itself
    std::string error;                  ///< why it cannot be read, if listing showed that already
    std::uint64_t from = 0;             ///< the offset at which reading begins
    std::stop_token stop;               ///< ends a wait for a slow pipe with an Error
    std::size_t unshown = 0;            ///< bytes at the start of the path that the user did not write

    /// For findings and messages.
    std::string name() const { return path == "-" ? "<stdin>" : path.substr(unshown); }
};

/// The error of a folder that was named, and in which nothing is to be read.
inline constexpr std::string_view no_games_in_folder = "the folder has no file of games, such as a .pgn or .pdn file";

struct Listing {
    std::vector<Input> inputs;
    std::size_t passed_over = 0;  ///< files in folders whose names are not those of game records
};

/// Expands folders recursively, in sorted order. No path at all means standard input.
Listing list_inputs(const std::vector<std::string>& paths, const Recogniser& recogniser);

}  // namespace movetext::io
