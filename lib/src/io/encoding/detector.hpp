#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/encoding/code_pages.hpp"

namespace movetext::io {

/// Says which encoding each game of a stream is in. One name is too little to go by, so a game that is not UTF-8 takes
/// the encoding of the text round it, unless its own words speak against that.
class Detector {
public:
    struct Verdict {
        std::string_view encoding;  ///< empty if the bytes can pass unchanged, as UTF-8 or Windows-1252
        bool guessed = false;
    };

    /// How much text is looked at to find the usual encoding.
    static constexpr std::size_t window_bytes = 64 << 10;

    /// Text from a byte outside ASCII on.
    struct Passage {
        std::string_view before;  ///< the last few bytes, in which its first word may begin
        std::string_view bytes;
        std::size_t game_size = 0;  ///< how many of them are to be judged
        std::uint64_t offset = 0;   ///< in the stream
        bool all = false;           ///< no more will come
    };

    /// Gives nothing if it needs a whole window of bytes, and more will come.
    std::optional<Verdict> judge(const Passage& passage);

private:
    void survey(std::string_view before, std::string_view window);

    std::string_view usual_ = western;
    bool usual_is_sure_ = true;
    bool usual_is_settled_ = false;  ///< by a long text
    bool surveyed_ = false;          ///< some text that is not UTF-8 was
    std::uint64_t next_survey_ = 0;
};

/// The verdict on a game that has no text round it.
std::string_view encoding_alone(std::string_view game);

/// Whether text is UTF-8, and no chance arrangement of another encoding's bytes.
bool is_plainly_utf8(std::string_view bytes);

}  // namespace movetext::io
