#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "query/language/unknown_names.hpp"
#include "query/search/pattern.hpp"
#include "query/search/per_variant.hpp"
#include "reader/options.hpp"

namespace movetext::query {

/// A game must meet every `where` and every pattern, and one of each other list that is not empty.
struct SearchOptions {
    std::vector<std::string> where;
    std::vector<std::string> positions;
    std::vector<std::string> materials;
    std::vector<std::string> openings;
    std::vector<std::string> patterns;
    PatternOptions matching;  ///< for the patterns; `variations` also for positions and material
    bool invert = false;
    std::string dashes = "--";  ///< what messages put before the name of an option

    /// Whether they ask for something that stands at a place in a game.
    bool has_places() const { return !patterns.empty() || !positions.empty() || !materials.empty(); }
};

/// What a game must be to match, in any tool and in the library. Any thread may ask.
class Search {
public:
    /// Throws UsageError.
    Search(const games::Catalog& catalog, const reader::ReadOptions& reading, SearchOptions options);

    /// False if the tags alone rule the game out. It serves as ReadOptions::wanted.
    bool may_match(const record::Game& game);
    /// With `places`, it also says where the patterns, positions and material were found.
    bool matches(const Subject& subject, Places* places = nullptr);

    /// Notes a field that the caller reads from the matches, for tags_read() and review().
    void also_read(const Field& field);
    /// After the run, a sentence for each thing that was asked for in vain: a tag that no game has, or a pattern that
    /// suits none of them. If all games were seen, such a pattern throws UsageError where it looks like a slip.
    std::vector<std::string> review(bool saw_all_games) const;
    const TagWatch& tag_watch() const { return watch_; }

    // What an index has to supply, and may rule games out by.
    const SearchOptions& options() const { return options_; }
    const Expression& where() const { return where_; }
    bool has_patterns() const { return !choices_.empty(); }
    /// Unless the search is inverted, a game of this variant must match one pattern of each list.
    std::vector<std::vector<const Pattern*>> patterns_for(const games::Variant& variant);
    /// False of a line only if no game of this variant with it can match; see CodeTest. Null if it would never be.
    std::function<bool(std::span<const games::MoveCode>)> test_of_lines(const games::Variant& variant);
    /// Of `where` and `patterns`.
    Needs needs() const { return needs_; }
    /// Nothing if it may read any tag.
    const std::optional<std::vector<std::string>>& tags_read() const { return tags_read_; }

private:
    using MakePattern = std::function<MadePattern(const games::Variant&, std::string_view)>;

    /// One value of an option, as a pattern in each variant that is met.
    struct Term {
        std::string option;
        std::string text;
        PerVariant<MadePattern> patterns;
        bool suits_usual_game = false;

        Term(std::string option_name, const std::string& wanted, const MakePattern& make);
        std::string unsuited(const games::Variant& variant, std::string_view why) const;
    };

    void add_choice(std::string_view option, const std::vector<std::string>& texts, const MakePattern& make);
    void add_pattern(const std::string& text, bool variant_is_named);
    bool finds_patterns(const Subject& subject, Places* places);

    const games::Catalog& catalog_;
    const games::Variant& usual_;
    SearchOptions options_;
    Expression where_;
    std::deque<std::deque<Term>> choices_;  ///< a game must match one term of each
    TagWatch watch_;
    Needs needs_ = Needs::tags;
    std::optional<std::vector<std::string>> tags_read_{std::in_place};
};

}  // namespace movetext::query
