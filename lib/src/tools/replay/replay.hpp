#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "tools/context.hpp"

namespace movetext::tools {

enum class BoardFormat : std::uint8_t { text, fen, svg, png, gif };

constexpr bool is_picture(BoardFormat format) {
    return format >= BoardFormat::svg;
}

inline constexpr std::pair<std::string_view, BoardFormat> board_format_names[] = {{"text", BoardFormat::text},
                                                                                  {"fen", BoardFormat::fen},
                                                                                  {"svg", BoardFormat::svg},
                                                                                  {"png", BoardFormat::png},
                                                                                  {"gif", BoardFormat::gif}};

struct ReplayOptions {
    std::optional<BoardFormat> format;  ///< by default, a picture if the output's name asks for it, else text
    std::optional<int> size;            ///< of a board in a picture, in pixels
    std::optional<int> delay;           ///< between the frames of a GIF, in milliseconds
    std::optional<std::size_t> ply;
    bool every = false;
    bool scoresheet = false;
    bool flip = false;
    bool bare = false;  ///< a picture without the players and the caption
    bool ascii = false;
    bool interactive = false;
    bool legal = false;
    std::optional<int> perft;
    std::string fen;  ///< a position to show in place of any input; "start" is the usual start
    std::string notation;
};

/// Shows positions of every game, or the one position that the options give.
int replay_games(Context& context, ReplayOptions options);

}  // namespace movetext::tools
