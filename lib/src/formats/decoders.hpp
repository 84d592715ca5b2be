#pragma once

#include "formats/decoder.hpp"

// The decoders that the table of formats lists.
namespace movetext::formats {

/// Our own JSON, as an array or as JSON Lines.
extern const Decoder json_decoder;
/// A position on each line, as EPD or as the whole FEN of any game. Each is a game without moves, whose comment holds
/// the operations.
extern const Decoder epd_decoder;
/// Whether the text opens with a position.
bool is_epd_line(std::string_view line);
/// A ChessBase database: the `.cbh` file and its companions.
extern const Decoder chessbase_decoder;
/// The French Othello federation's game files, with the names from WTHOR.JOU and WTHOR.TRN.
extern const Decoder wthor_decoder;
/// Othello in the Generic Game Format of the GGS server, NBoard and Edax.
extern const Decoder ggf_decoder;
/// Xiangqi games as the World Xiangqi Federation's programs and some servers save them: lines such as `RED name`,
/// and then the moves between `START{` and `}END`.
extern const Decoder wxf_decoder;
/// XQStudio's files, of one game each.
extern const Decoder xqf_decoder;
/// CCBridge's files of one game, and its libraries of many.
extern const Decoder cbr_decoder;
extern const Decoder cbl_decoder;

/// Also for an old library, which is then refused with advice.
inline bool opens_as_ccbridge(std::string_view head) {
    return head.starts_with("CCBridge");
}
/// The UBB code of dpxq.com, alone or in a web page.
extern const Decoder dhtmlxq_decoder;

inline bool mentions_dhtmlxq(std::string_view head) {
    return head.find("[DhtmlXQ_") != std::string_view::npos;
}

}  // namespace movetext::formats
