#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "query/fields/fields.hpp"

namespace movetext::tools {

/// A match as its receiver wants it, on its way through the choices that depend on other games.
struct Pick {
    std::string_view written;
    std::string_view extension;
    std::vector<std::string> split_values;
    std::string hashes;            ///< for --unique-by: one of the game, or one for each row
    bool drawn = true;             ///< by a sample of so many per cent
    std::shared_ptr<void> object;  ///< for a receiver that wants more than bytes; it cannot wait in a file

    /// All but the object.
    void pack(std::string& out) const;
    /// The pick looks into the bytes.
    static Pick unpack(std::string_view bytes);
};

/// Gives the length of the first row in what was written.
using RowSize = std::size_t (*)(std::string_view rows);

/// Equal values give equal bytes.
void pack_value(const query::Value& value, std::string& out);
query::Value unpack_value(std::string_view& bytes);

}  // namespace movetext::tools
