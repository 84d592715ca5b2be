#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "movetext/reader.hpp"

namespace movetext {

struct Summary {
    std::uint64_t files = 0;
    std::uint64_t games = 0;
    std::uint64_t valid = 0;
    std::uint64_t invalid = 0;
    std::uint64_t warnings = 0;
    std::uint64_t plies = 0;
    std::vector<std::string> failures;  ///< a message for each input that could not be read in full
    /// From a Reader or a Table: a field that no game has, an index that was passed over, and the first few remarks.
    std::vector<std::string> notes{};
};

/// Checks files and folders on all cores. `report` gets the findings one at a time, in the order of the input.
Summary validate(const std::vector<std::string>& paths, const std::function<void(const Finding&)>& report = {},
                 const ReadOptions& options = {});

}  // namespace movetext
