#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace movetext::query {

/// Collects players' names as they are written, and finds those that seem to be one person's.
class Spellings {
public:
    void add(std::string_view name);

    struct Groups {
        std::map<std::string, std::string, std::less<>> fullest;  ///< for each spelling that has a better one
        std::vector<std::string> ambiguous;                       ///< short forms that fit several people
    };
    Groups groups() const;

private:
    std::map<std::string, std::uint64_t, std::less<>> counts_;
};

}  // namespace movetext::query
