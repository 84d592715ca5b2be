#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "formats/decoder.hpp"
#include "games/notation/fen_fields.hpp"

// What the formats of xiangqi share: their boards, and the tree of moves of XQF and CCBridge.
namespace movetext::formats::xiangqi {

/// From Red's left corner, as in ICCS. It may lie off the board.
struct Point {
    std::uint32_t file = 0;
    std::uint32_t rank = 0;

    bool is_on_board() const { return file < 9 && rank < 10; }
    std::size_t cell() const { return rank * 9 + file; }
};

/// For a row that counts from Black's side.
constexpr Point point_in_row(std::uint32_t file, std::uint32_t row) {
    return {file, row < 10 ? 9 - row : row};
}

/// The order in which XQF and DhtmlXQ list the men.
inline constexpr std::string_view listed_men = "RNBAKABNRCCPPPPPrnbakabnrccppppp";

class Board {
public:
    /// A point off the board means that the man is not in play.
    void put(char letter, Point point);
    /// The formats seldom say whose turn it is, so the man on `first_origin` decides, and `black_first` only without
    /// one.
    void write_start(Point first_origin, bool black_first, record::Game& game, text::Span span = {}) const;

private:
    std::array<char, games::FenFields::most_cells> cells_{};
};

inline constexpr Point nowhere{9, 10};

record::Node move_word(Point from, Point to, text::Span span, Decoding& decoding, record::Game& game);

/// The result as XQF and CCBridge number it.
std::string_view numbered_result(std::uint32_t number);

/// One record of a stored tree. It is followed by its whole continuation, and then by its alternative.
struct Step {
    Point from;
    Point to;
    bool has_next = false;
    bool has_alternative = false;
    std::string_view comment;  ///< in the format's encoding
};

class Steps {
public:
    virtual ~Steps() = default;
    /// Nothing if the record does not lie wholly in the file.
    virtual std::optional<Step> next() = 0;
    virtual std::size_t bytes_left() const = 0;
    virtual std::string utf8(std::string_view comment, Decoding& decoding) const = 0;
};

/// How many bytes follow the tree; nothing if they end before it does.
std::optional<std::size_t> bytes_after(Steps&& steps);

/// Fills the decoding's tree, and gives the origin of the first move.
Point add_steps(Steps&& steps, Decoding& decoding, record::Game& game);

}  // namespace movetext::formats::xiangqi
