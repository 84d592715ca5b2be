#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "query/people/person_name.hpp"
#include "tools/context.hpp"

namespace movetext::stats {

/// The games of one player. Whether the name fits several people is known only after the last game, so a caller keeps
/// the games under the exact name apart until then, or reads them again.
class PlayerChoice {
public:
    PlayerChoice(const std::string& name, std::optional<games::Side> side);

    /// For --where: it holds of every game that may be the player's, and of few others.
    std::string condition() const;

    struct Seat {
        games::Side side = games::Side::white;
        bool exact = false;  ///< the name is spelled as it was asked for
    };
    /// Drops the games of others, and gives a seat for each that stays. Any thread may call it.
    std::vector<Seat> keep_own(std::vector<record::Game>& games);

    /// After the last game: whether only the exact name counts. Throws UsageError if the name fits no one, or several
    /// people and none exactly.
    bool settle(tools::Context& context);

private:
    /// Nothing if it is another person, and else whether it is the exact name.
    std::optional<bool> compare(std::string_view name);
    void note_miss(std::string_view name, const std::string& plain);
    void look_at_all_names(tools::Context& context);

    std::string name_;
    std::string plain_;
    query::PersonName person_;
    std::optional<games::Side> side_;
    std::mutex mutex_;
    std::set<std::string> fitting_;
    std::atomic<bool> any_fits_ = false;
    bool has_exact_ = false;
    std::set<std::pair<int, std::string>> nearest_;  ///< by their distance
};

/// Whether all inputs are files.
bool can_be_read_again(tools::Context& context);

}  // namespace movetext::stats
