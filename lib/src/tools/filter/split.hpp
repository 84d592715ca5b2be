#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "query/fields/fields.hpp"
#include "tools/filter/match_writer.hpp"

namespace movetext::tools {

/// Deals games out to a file for each value of a tag or fact, or for each so many games.
class Splitter {
public:
    /// Throws UsageError.
    Splitter(Outputs& outputs, std::string folder, const FilterOptions& options, const MatchWriter& writer);

    /// One for each file that the game belongs in: `player` gives two. Any thread may ask.
    std::vector<std::string> values_of(const query::Subject& subject) const;

    /// Games must come in their order.
    void write(const std::vector<std::string>& values, std::string_view game, std::string_view extension);

    /// After the last game.
    void close();
    std::size_t files() const { return file_of_value_.size(); }

private:
    io::Output& open_file(const std::string& value, std::string_view extension);
    void write_under(const std::string& value, std::string_view game, std::string_view extension);

    Outputs& outputs_;
    std::string folder_;
    bool overwrite_;
    const MatchWriter& writer_;
    query::Field field_;
    std::uint64_t games_per_file_ = 0;  ///< 0 where the field decides
    std::uint64_t games_ = 0;
    std::unordered_map<std::string, int> name_uses_;
    std::unordered_map<std::string, io::Output*> file_of_value_;
    std::size_t held_bytes_ = 0;  ///< at most, in the files' buffers
};

}  // namespace movetext::tools
