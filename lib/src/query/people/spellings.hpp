#pragma once

#include <climits>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "query/people/person_name.hpp"
#include "record/game.hpp"

namespace movetext::query {

/// Collects players' names as they are written, and finds those that seem to be one person's.
class Spellings {
public:
    /// Its players, with what it says of them.
    void add(const record::Game& game);
    void add(std::string_view name) { count(name); }

    struct Groups {
        std::map<std::string, std::string, std::less<>> fullest;  ///< for each spelling that has a better one
        std::vector<std::string> ambiguous;                       ///< short forms that fit several people
    };
    Groups groups() const;

private:
    /// What the games say of a person, beside the name.
    struct Career {
        int first_year = INT_MAX;
        int last_year = 0;
        std::string fide_id;

        void add(const Career& other);
        bool may_be(const Career& other) const;
    };
    struct Spelling {
        PersonName name;
        std::string_view written;
        std::uint64_t games = 0;
        Career career;
        std::vector<const Spelling*> opponents;  ///< only those whose names could be taken for this one

        auto merit() const;
    };
    using Index = std::vector<std::pair<std::string, const Spelling*>>;

    Spelling* count(std::string_view name);
    Spelling* add_player(const record::Game& game, games::Side side);
    static std::vector<const Spelling*> fuller_forms(const Spelling& spelling, const Index& index);

    std::map<std::string, Spelling, std::less<>> spellings_;
};

}  // namespace movetext::query
