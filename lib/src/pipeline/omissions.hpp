#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "syntax/gaps.hpp"

namespace movetext::pipeline {

struct Contents;
struct Delivery;

/// Something in an input that an output made from it may lack. The gravest come first.
enum class Omission : std::uint8_t {
    unread,         ///< it is damaged, or no game record
    archive,        ///< the structure and other members of a zip archive
    other_format,   ///< whatever else a format holds that the tools read but do not write
    oversized,      ///< a selected game is past a limit
    undecodable,    ///< a selected game has bytes that mean nothing in its encoding
    lost_bytes,     ///< any text has such bytes, whatever is selected
    skipped_game,   ///< the batches' text lacks a game that is past the limit of size, whatever is selected
    bad_record,     ///< JSON that could not be read
    guessed,        ///< the bytes behind names whose encoding is a guess
    no_games,       ///< it holds only other text
    moves_between,  ///< text between games that looks like moves
    prose_between,  ///< a long text between games
    words_between,  ///< a heading or remark between games
};

/// Those that text between games can cause.
inline constexpr Omission stray_omissions[] = {Omission::moves_between, Omission::prose_between,
                                               Omission::words_between};

class Omissions {
public:
    void add(Omission omission, bool applies = true) { bits_ |= applies ? bit_of(omission) : 0; }
    void add(const Omissions& others) {
        bits_ |= others.bits_;
        if (!others.lost_in.empty()) lost_in = others.lost_in;
    }
    bool has(Omission omission) const { return (bits_ & bit_of(omission)) != 0; }
    bool any() const { return bits_ != 0; }

    std::string lost_in;  ///< the encoding in which some bytes mean nothing

private:
    static unsigned bit_of(Omission omission) { return 1U << static_cast<unsigned>(omission); }

    unsigned bits_ = 0;
};

/// Of an output that leaves out the text between two games.
Omissions omissions_between(const syntax::Gap& gap, std::string_view text);

/// All that a chunk shows, whichever findings are ignored.
Omissions omissions_in(const Delivery& delivery, const Contents& contents);

}  // namespace movetext::pipeline
