#pragma once

#include <optional>
#include <string_view>

namespace movetext::record {

/// The first period of a TimeControl tag, in seconds.
struct TimeControl {
    double base = 0;
    double increment = 0;
    bool has_unit = false;  ///< the base time says whether it is in seconds or minutes

    /// Reads `600`, `180+2`, `60+0.6`, `40/7200:3600`, `*180` and `15 min. + 10 s. per move`. A time for each move,
    /// such as `1/86400`, is no base time.
    static std::optional<TimeControl> parse(std::string_view tag);
};

}  // namespace movetext::record
