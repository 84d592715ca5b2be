#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace movetext::tools {

/// Makes file names, without their extension, from users' text. They are safe on any common system, lead out of no
/// folder, and differ by more than letter case or accents.
class SafeNames {
public:
    /// Each call gives a new name.
    std::string claim(std::string_view value);

private:
    std::unordered_map<std::string, int> claims_;
};

}  // namespace movetext::tools
