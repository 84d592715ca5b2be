#pragma once

#include <cstddef>
#include <string_view>

#include "record/game.hpp"

namespace movetext::syntax {

/// The tag `[Name "value"]` that opens at `at`, given the places of its space and its closing quote.
[[gnu::always_inline]] inline record::Tag plain_tag(std::string_view text, std::size_t at, std::size_t space,
                                                    std::size_t quote) {
    return {.name = {text.data() + at + 1, space - at - 1},
            .value = {text.data() + space + 2, quote - space - 2},
            .span = {at, quote + 2},
            .value_span = {space + 2, quote}};
}

/// The short cut of read_tags(). It reads new tags in ASCII that each have a line of their own, with another tag or the
/// moves below it, and gives the start of the next line.
std::size_t read_tidy_tags(std::string_view text, record::Game& game);

}  // namespace movetext::syntax
