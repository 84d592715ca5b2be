#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "query/fields/fields.hpp"

// A misspelt name must not pass for a question to which the answer is "none".
namespace movetext::query {

/// `; did you mean X?` with the nearest of the names, or nothing if none is near.
std::string did_you_mean(std::string_view written, std::span<const std::string_view> names);

/// Finds the fields that were taken for tags, but that no game has. Any thread may show it games.
class TagWatch {
public:
    /// It suggests from the tags of so many games at the start of a file.
    static constexpr std::size_t games_noted = 20;

    void watch(const Field& field);
    void see(const record::Game& game);
    /// A sentence on each that is not excused, once all games have been seen.
    std::vector<std::string> remarks(bool (*is_excused)(std::string_view name) = nullptr) const;

private:
    struct Watched {
        std::string name;
        std::atomic<bool> seen = false;
    };

    std::deque<Watched> watched_;
    bool knows_moves_ = false;
    std::atomic<std::size_t> games_ = 0;  ///< counted only as far as their tags are noted
    std::mutex mutex_;
    std::set<std::string, std::less<>> met_;  ///< the tags of the first games, to suggest from
};

}  // namespace movetext::query
