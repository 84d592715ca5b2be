#pragma once

#include <optional>
#include <string_view>

namespace movetext::query {

/// The days that a date may stand for, both included, as numbers such as 20200131.
struct Period {
    int first = 0;
    int last = 0;

    /// Reads `2020`, `2020.06`, `2020-06-15`, `2020.??.??`, `19??`, `20200615` or `15.06.2020`. A date without a
    /// century, or one that never was, has no period.
    static std::optional<Period> parse(std::string_view date);

    /// If all of it lies in one.
    std::optional<int> year() const;
};

}  // namespace movetext::query
