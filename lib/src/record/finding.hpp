#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/board/diagram.hpp"
#include "record/codes.hpp"
#include "text/span.hpp"

namespace movetext::record {

struct Finding {
    Code code{};
    text::Span span;  ///< in the game's source
    std::string message;
    std::string token;  ///< the text of the span as written, in UTF-8
    std::vector<std::string> suggestions;
    std::vector<std::string> hints;  ///< further sentences for a person
    std::optional<games::Diagram> board;
    bool in_variation = false;

    // Set once the game's place in its file is known.
    std::uint64_t line = 0;
    std::uint64_t column = 0;
    text::Span original_span;  ///< in the record that a decoder turned into the game's source

    Severity severity() const { return describe(code).severity; }
};

}  // namespace movetext::record
