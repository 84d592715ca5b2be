#pragma once

#include <optional>
#include <string>

#include "formats/binary/frames.hpp"

namespace movetext::formats::xiangqi {

/// For files of one game, which state no length and end where their tree of moves does. Several may have been joined.
class TreeFramer : public Framer {
public:
    using Framer::Framer;

protected:
    virtual bool opens_game(std::string_view head) const = 0;
    /// Makes the bytes, which open with a game, fit to be decoded. Gives how many follow it; nothing if it is not
    /// whole.
    virtual std::optional<std::size_t> prepare(std::string& bytes) const = 0;

private:
    bool advance() final;
    void take_game();
    bool find_next_game();
};

}  // namespace movetext::formats::xiangqi
