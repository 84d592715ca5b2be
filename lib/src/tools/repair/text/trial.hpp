#pragma once

#include <limits>

#include "record/game.hpp"

namespace movetext::repair {

/// How well a text reads, for comparing the places where a bracket might go.
struct Trial {
    static constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();

    std::size_t first_error = nowhere;  ///< an unclosed variation aside, which is reported far from its cause
    int errors = 0;
    int warnings = 0;

    explicit Trial(const record::Game& game) {
        for (const record::Finding& finding : game.findings) {
            if (finding.severity() != record::Severity::error) {
                ++warnings;
                continue;
            }
            ++errors;
            if (first_error == nowhere && finding.code != record::Code::unclosed_variation) {
                first_error = finding.span.begin;
            }
        }
    }
};

}  // namespace movetext::repair
