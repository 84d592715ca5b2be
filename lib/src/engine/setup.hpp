#pragma once

#include <tl/expected.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/messages.hpp"

namespace movetext::engine {

/// A value that the user gives one of the engine's options.
struct Setting {
    std::string name;
    std::string value;

    /// Reads NAME=VALUE, or says why not. Nothing that it accepts can become a second command.
    static tl::expected<Setting, std::string> parse(std::string_view written);
};

/// What the option takes, such as "true or false", if it does not take this value. Engines ignore such values.
std::optional<std::string> wanted_instead(const Offer& offer, std::string_view value);

/// The search of a position ends at the first of these that it reaches; 0 is no limit.
struct Limits {
    std::int64_t depth = 0;
    std::int64_t nodes = 0;
    std::int64_t movetime = 0;  ///< in milliseconds

    /// As they follow `go`: "depth 14 nodes 50000". Empty if there are none.
    std::string words() const;
};

struct Setup {
    std::string program;
    std::vector<Setting> settings;
    Limits limits;
    std::chrono::seconds timeout{15};  ///< for any answer; a search that makes progress earns more
};

}  // namespace movetext::engine
