#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace movetext::pipeline {

/// Games by their numbers in a file. By default, all of them.
class Selection {
public:
    /// Numbers and ranges from 1, such as "3,7-9,20-".
    static std::optional<Selection> parse(std::string_view text);

    bool everything() const { return ranges_.empty(); }
    bool holds(std::uint64_t number) const;
    /// Whether no game after this one is selected.
    bool ends_by(std::uint64_t number) const;
    /// The first and the last number of each.
    const std::vector<std::pair<std::uint64_t, std::uint64_t>>& ranges() const { return ranges_; }

private:
    std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges_;
};

}  // namespace movetext::pipeline
