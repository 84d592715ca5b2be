#pragma once

#include <chrono>
#include <string_view>

namespace movetext::tools {

/// The value of --time-limit, such as "2h", "1h30m" or "45s". Throws UsageError.
std::chrono::milliseconds parse_time_limit(std::string_view written);

}  // namespace movetext::tools
