#include "record/codes.hpp"

namespace movetext::record {
namespace {

using enum Severity;

constexpr CodeDescription descriptions[] = {
    {Code::illegal_move, "illegal-move", error, "The rules do not allow this move here.",
     "The message gives the cause, and the legal moves nearest to what was typed. The slip may lie earlier: a move "
     "that was legal but not the one played, or a half-move that was left out. Later moves of the same line are not "
     "checked.",
     "1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. Nc3 Nd4 *"},
    {Code::ambiguous_move, "ambiguous-move", error, "More than one legal move fits this text.",
     "Name the origin, or in draughts the squares on the way. It is an error even if later moves would settle it.",
     "1. d4 d5 2. Nf3 Nf6 3. Nd2 *"},
    {Code::unreadable_move, "unreadable-move", error, "This word is no move in any notation of the game.",
     "Nothing is trimmed from a word to make it legal. If it is prose, put it in braces.", "1. d4 d5 2. Mf3 *"},
    {Code::bad_fen, "bad-fen", error, "The FEN is malformed, or its position is impossible.",
     "The moves are not checked, and the usual start is never taken in its place.",
     "[FEN \"8/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 *"},
    {Code::unknown_variant, "unknown-variant", error, "The record names a game whose rules are not known.",
     "--list-variants shows the games and their tags, and --rules adds more. A game whose definition has a mistake "
     "counts as unknown.",
     "[Variant \"Moonrock\"]\n\n1. e4 e5 *"},
    {Code::unclosed_comment, "unclosed-comment", error, "A comment has no closing brace.",
     "The comment takes the rest of its own game. The next game is read as usual.", "1. e4 {best by test 1... e5 *"},
    {Code::unclosed_variation, "unclosed-variation", error, "A variation has no closing parenthesis.",
     "The rest of the game was read as part of the variation.", "1. e4 e5 2. Nf3 (2. f4 exf4 *"},
    {Code::unmatched_bracket, "unmatched-bracket", error, "A bracket closes nothing, or opens no tag.",
     "Remove it, or supply its partner. Variations go in parentheses, and commands such as [%clk] inside braces.",
     "1. d4 d5 ) 2. c4 *"},
    {Code::misplaced_variation, "misplaced-variation", error, "A variation follows no move.",
     "A variation replaces the move before it, so it cannot open a game or another variation.", "1. e4 ((1. d4)) *"},
    {Code::bad_json, "bad-json", error, "A JSON record is malformed, or is not a game of a known format.",
     "The message names the key or the byte. The records after it are read as usual.", "{\"format\": 1, \"moves\": 7}"},
    {Code::damaged_record, "damaged-record", error, "A game in a database or another program's format is damaged.",
     "The message says what could not be decoded, and at which move. What comes before it is kept, and the games after "
     "it are read as usual.",
     "(;GM[Othello]B[f5]B[d6];)"},
    {Code::limit_exceeded, "limit-exceeded", error, "The game is past one of the limits of size or depth.",
     "The limits lie far above real use; the manual lists them. Such a game is carried into no output, and the games "
     "after it are read as usual.",
     "(a game with variations nested 501 deep)"},
    {Code::damaged_input, "damaged-input", error, "The input breaks off inside this game.",
     "The archive is truncated or corrupt, or could not be read further. What there is of the game is kept.",
     "(the first half of a .pgn.gz file)"},
    {Code::not_a_record, "not-a-record", error, "The file is something other than a game record.",
     "The message says what it seems to be. Export its games as PGN or PDN from the program that made it.",
     "<!DOCTYPE html><html><body>Not found</body></html>"},
    {Code::no_games, "no-games", error, "The file holds text, but no game.",
     "A game opens with a tag, a move number or a move.", "Results of the club night"},

    {Code::result_mismatch, "result-mismatch", warning, "The Result tag and the closing token disagree.",
     "Both are kept as they are. The closing token is the game's result in JSON.", "[Result \"1-0\"]\n\n1. e4 e5 0-1"},
    {Code::wrong_result, "wrong-result", warning, "The result contradicts the final position.",
     "The position on the board has ended the game in another way. The first number of a result belongs to the side "
     "that moves first, which in English draughts and Othello is Black.",
     "1. f3 e5 2. g4 Qh4# 1-0"},
    {Code::bad_result, "bad-result", warning, "The Result tag is no result.",
     "The standard's values are 1-0, 0-1, 1/2-1/2 and *. Scores and the signs for a forfeit are accepted too.",
     "[Result \"White won\"]\n\n1. e4 e5 1-0"},
    {Code::false_check, "false-check", warning, "The move is marked + but gives no check.",
     "Either the sign is wrong, or this move or an earlier one is not the move that was played.", "1. e4+ e5 *"},
    {Code::false_mate, "false-mate", warning, "The move is marked # but does not mate.",
     "Either the sign is wrong, or this move or an earlier one is not the move that was played.",
     "1. e4 f5 2. Qh5# g6 *"},
    {Code::false_capture, "false-capture", warning, "The move is marked x but takes nothing.",
     "Either the sign is wrong, or this move or an earlier one is not the move that was played.", "1. Nxf3 d5 *"},
    {Code::move_number, "move-number", warning, "A move number is out of step with the moves.",
     "Numbers never decide whose move it is, but a jump may mean that moves were lost. Only the first one in a game "
     "is reported.",
     "1. e4 e5 3. Nf3 *"},
    {Code::bad_date, "bad-date", warning, "No such date exists.",
     "Write YYYY.MM.DD, with question marks for the digits that are not known.", "[Date \"2023.02.30\"]\n\n1. e4 *"},
    {Code::wrong_ply_count, "wrong-ply-count", warning, "PlyCount is not the number of half-moves.",
     "Moves may have been lost or added since the tag was written.", "[PlyCount \"3\"]\n\n1. e4 e5 *"},
    {Code::bad_rating, "bad-rating", warning, "A rating is not a usable number.",
     "A rating is a whole number up to 4500. Write - for an unrated player, and ? where it is not known.",
     "[WhiteElo \"21O0\"]\n\n1. e4 *"},
    {Code::play_after_draw, "play-after-draw", warning, "Play goes on after the game was drawn by rule.",
     "Fivefold repetition, the 75-move rule and insufficient material end a game without a claim. The later moves "
     "are still checked and kept.",
     "[FEN \"8/8/8/4k3/8/8/3r4/4K3 w - - 0 1\"]\n\n1. Kxd2 Kd4 *"},
    {Code::null_move, "null-move", warning, "The main line holds a pass.",
     "No player may pass, so it usually stands for a move that could not be read. It counts as a half-move.",
     "1. e4 -- 2. d4 *"},
    {Code::broken_tag, "broken-tag", warning, "A tag lacks a quote or its bracket.",
     "The message shows how it was read. A tag is written [Name \"value\"] on one line.", "[Site Eastmere]\n\n1. e4 *"},
    {Code::repeated_tag, "repeated-tag", warning, "A game has the same tag twice.",
     "Both are kept, and the first one counts. If they belong to two games, put a blank line between them.",
     "[Round \"1\"]\n[Round \"2\"]\n\n1. e4 *"},
    {Code::dropped_right, "dropped-right", warning, "The FEN claims a right that its position cannot have.",
     "The castling right or en passant square was dropped, and the game replayed without it.",
     "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w K - 0 1\"]\n\n1. e4 *"},
    {Code::piece_letters, "piece-letters", warning, "The moves use another language's piece letters.",
     "They were taken because the English ones fail. Give --language to say so yourself, or convert the file to get "
     "the standard letters.",
     "1. e4 e5 2. Sf3 Sc6 3. Lb5 *"},
    {Code::doubtful_variant, "doubtful-variant", warning, "The game replays only under rules that were a second guess.",
     "The record names no game, and the likeliest rules reject it. That can hide a real fault: give --variant, or add "
     "a GameType tag.",
     "[FEN \"W:Wd4,h2:Bc3,h8\"]\n\n1. d4-e5 *"},
    {Code::doubtful_notation, "doubtful-notation", warning, "The moves can be read as two different legal games.",
     "Programs differ in how they number the ranks of xiangqi and in which corner of a checkers board is a1. Give "
     "--language to say which is meant.",
     "[Variant \"Xiangqi\"]\n\n1. Cb5 Cb6 *"},
    {Code::lenient_fen, "lenient-fen", warning, "With --lenient, a position was accepted that no game can reach.",
     "It lacks a king, as teaching diagrams often do, or the side that has just moved is in check.",
     "[FEN \"8/8/8/3p4/4P3/8/8/8 w - - 0 1\"]\n\n1. exd5 *"},
    {Code::lenient_move, "lenient-move", warning, "With --lenient, an illegal move was played.",
     "The move leaves a king in check, castles without the right, or neglects a capture that is due. Players do "
     "overlook such things, but the move may also have been copied wrongly.",
     "1. e4 f5 2. Qh5+ Nc6 *"},
    {Code::board_moves, "board-moves", warning, "With --lenient, king moves after the end were passed over.",
     "An arbiter shows the result to an electronic board by putting the kings on its centre, and the board may record "
     "that as moves.",
     "1. f3 e5 2. g4 Qh4# 3. Kd4 Ke5 0-1"},
    {Code::skipped_moves, "skipped-moves", warning, "Text between games looks like moves, and was passed over.",
     "It may be a game that opens with prose, or the end of the game before it. Put the prose in braces, or give the "
     "game a tag.",
     "1. e4 e5 *\n\nThe second game went 1. d4 d5 2. c4"},
    {Code::skipped_much, "skipped-much", warning,
     "A large piece of text, or JSON, stands between games and was passed over.",
     "More than 2 KiB of text belongs to no game, so conversion would leave it out. It may be games in another format "
     "or encoding that were joined to this file; give them a file of their own.",
     "1. e4 e5 *\n{\"moves\": [{\"san\": \"d4\"}]}"},
    {Code::moves_in_comment, "moves-in-comment", warning, "A comment seems to hold the game's own moves.",
     "Comments do not nest, so one that was never closed runs to the end of the next. And a semicolon makes a comment "
     "of the rest of its line. The moves inside were not played.",
     "1. e4 {best e5 2. Nf3 Nc6 3. Bb5 {Spanish} a6 *"},
    {Code::cut_off, "cut-off", warning, "The file ends in the middle of a line of moves.",
     "The Result tag names a result that the moves never reach, so the file may have been truncated.",
     "[Result \"1-0\"]\n\n1. e4 e5 2. Nf3"},
    {Code::lost_character, "lost-character", warning, "Some bytes mean nothing in the file's encoding.",
     "They were read as U+FFFD, and only the first place in a game is reported. If the file is in another encoding, "
     "name it with --encoding.",
     "(a UTF-16 file with half of a surrogate pair)"},
    {Code::doubtful_encoding, "doubtful-encoding", warning, "The encoding of a game's text is a guess.",
     "The text is not UTF-8, and is too short or too unusual to show what it is. If its names and comments come out "
     "wrong, name the encoding with --encoding.",
     "(a file in KOI8-R with a single short name)"},
    {Code::missing_companion, "missing-companion", warning, "A further file of a database is missing or incomplete.",
     "ChessBase and WTHOR keep names and notes in files of their own, which must lie beside the one that is read. The "
     "games are read without them.",
     "(a .wtb file without WTHOR.JOU)"},
    {Code::left_out, "left-out", warning, "A database holds things that are not carried over.",
     "The message counts them: pages of text, deleted games, and notes such as videos or training questions.",
     "(a ChessBase database with a page of text)"},
    {Code::empty_file, "empty-file", warning, "The file is empty.", "It holds nothing, or only white space.",
     "(a file of 0 bytes)"},
    {Code::too_many_findings, "too-many-findings", warning, "Further findings of this game are left out.",
     "The game was still checked to its end, and its first error is always shown.",
     "(a game with a false + on each of 200 moves)"},

    {Code::skipped_text, "skipped-text", style, "Text between games was passed over.",
     "Headings, rules and comments between games belong to no game, and conversion leaves them out.",
     "Club championship\n\n1. e4 e5 *"},
    {Code::inferred_variant, "inferred-variant", style, "The record does not name its game, so that was inferred.",
     "Add a GameType or Variant tag, or give --variant. Conversion writes the tag.", "1. 32-28 19-23 *"},
    {Code::missing_tag, "missing-tag", style, "Tags of the seven-tag roster are missing.",
     "The export form has Event, Site, Date, Round, White, Black and Result in every game.", "1. e4 e5 *"},
    {Code::tag_order, "tag-order", style, "The roster tags do not come first, in their order.",
     "The order is Event, Site, Date, Round, White, Black, Result, and then the others.",
     "[Site \"?\"]\n[Event \"?\"]\n\n1. e4 *"},
    {Code::tag_form, "tag-form", style, "A tag is not in export form.",
     "It is written [Name \"value\"] on a line of its own, with \\\" for a quote and \\\\ for a backslash.",
     "[Site\"Eastmere\"]\n\n1. e4 *"},
    {Code::date_form, "date-form", style, "A date is not written YYYY.MM.DD.",
     "Digits that are not known are question marks, as in 2002.??.??.", "[Date \"11.05.2002\"]\n\n1. e4 *"},
    {Code::move_form, "move-form", style, "A move is not in its game's standard notation.",
     "For chess that is SAN, with no needless origin and with true signs for capture, check and mate.",
     "1. e2-e4 e5 *"},
    {Code::number_form, "number-form", style, "A move number is missing or not in export form.",
     "Each move of the first player has a number with one dot. The second player's has three, and a number only at "
     "the start of a line of play or after a comment or variation.",
     "1 e4 e5 *"},
    {Code::glyph_form, "glyph-form", style, "An annotation is a sign and not a NAG.",
     "The export form writes ! as $1, +- as $18, and so on, and has no e.p. or other loose marks.", "1. e4! e5 *"},
    {Code::result_form, "result-form", style, "A result is not in its standard spelling.",
     "Write 1-0, 0-1, 1/2-1/2 or *.", "1. e4 e5 1/2"},
    {Code::missing_result, "missing-result", style, "The moves do not end with a result.",
     "The export form closes every game with its result, or with * if there is none.", "1. e4 e5\n"},
    {Code::long_line, "long-line", style, "A line of moves has 80 characters or more.",
     "The export form keeps movetext under 80 columns.",
     "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O *"},
};

constexpr bool in_order_of_codes() {
    std::size_t index = 0;
    for (const CodeDescription& description : descriptions) {
        if (static_cast<std::size_t>(description.code) != index++) return false;
    }
    return index == code_count;
}
static_assert(in_order_of_codes());

}  // namespace

std::span<const CodeDescription> all_codes() {
    return descriptions;
}

const CodeDescription& describe(Code code) {
    return descriptions[static_cast<std::size_t>(code)];
}

std::optional<Code> find_code(std::string_view name) {
    for (const CodeDescription& description : descriptions) {
        if (description.name == name) return description.code;
    }
    return std::nullopt;
}

std::string_view name_of(Severity severity) {
    return severity == error ? "error" : severity == warning ? "warning" : "style";
}

}  // namespace movetext::record
