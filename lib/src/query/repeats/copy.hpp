#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "query/language/dates.hpp"
#include "query/people/person_name.hpp"
#include "record/walker.hpp"

// The one rule for "the same game".
namespace movetext::query {

struct Likeness {
    bool loose = false;  ///< a copy may be cut short, and so may its names
    /// A long invalid game is compared by its moves if they could all be played, and not by its whole text.
    bool forgives_errors = false;
};

/// What a record says of which game it is, as bytes that outlive the record.
struct PackedCopy {
    /// Stands for the rules, the start and the moves. Sorted by it, records that may be copies of one another stand
    /// together, the shortest first.
    std::string key;
    std::string facts;

    static PackedCopy of(const record::Game& game, record::Walker& walker, Likeness likeness);
    /// Whether of() looks at more of the game than its tags and its main line.
    static bool needs_text(const record::Game& game);
};

/// A view of those bytes. A fact is empty where the record does not state it.
struct Copy {
    enum Fact : std::uint8_t {
        white,
        black,
        event,
        site,
        round,
        address,  ///< on a server, without `https://`
        utc_time,
        start_time,
        end_time,
        board,
        chapter,
        number,  ///< that a server has given it
        notes,   ///< a hash of the prose and the variations, where they are all that tells one lesson from another
        result,
        fact_count,
    };

    std::string_view key;
    std::array<std::string_view, fact_count> facts;
    Period date;
    std::uint32_t plies = 0;
    bool broken_off = false;  ///< its main line ends at an error

    /// Takes the facts off the front of `bytes`.
    static Copy unpack(std::string_view key, std::string_view& bytes);
    void pack_facts(std::string& out) const;

    /// The part of the key that all copies of a game share.
    std::string_view stem() const { return key.substr(0, 1 + sizeof(std::uint64_t)); }
    /// `side` is `white` or `black`.
    PersonName person(Fact side) const;
    /// Whether it is a copy of that game, which is no shorter.
    bool repeats(const Copy& game, bool loose) const;
    /// Takes over what a copy of it states more fully, and says whether there was anything.
    bool learn_from(const Copy& copy);
};

/// Whether a record with the second key, which sorts later, may be a copy of one with the first.
bool may_be_copies(std::string_view first_key, std::string_view later_key);

}  // namespace movetext::query
