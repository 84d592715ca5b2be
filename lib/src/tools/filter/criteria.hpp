#pragma once

#include <deque>
#include <string>
#include <vector>

#include "pipeline/index/block.hpp"
#include "query/language/expression.hpp"
#include "query/language/unknown_names.hpp"
#include "query/search/pattern.hpp"
#include "query/search/per_variant.hpp"
#include "query/search/search.hpp"
#include "tools/filter/filter.hpp"

namespace movetext::tools {

/// Whether the options ask for something that stands at a place in a game.
bool has_places(const FilterOptions& options);

/// What a game must be to match. Any thread may ask.
class Criteria {
public:
    /// Throws UsageError.
    Criteria(const Context& context, const FilterOptions& options);

    /// False if the tags alone rule the game out.
    bool may_match(const record::Game& game);
    /// With `places`, it also says where the patterns, positions and material were found.
    bool matches(const query::Subject& subject, query::Places* places = nullptr);

    /// Lets indexes answer, if they hold all that is asked about. With `whole`, the matches are read from their source.
    void use_indexes(Context& context, bool whole);

    /// After the run, says what was asked for in vain: a tag that no game has, or a search that suits none of them.
    /// Throws UsageError for such a search if it looks like a slip.
    void review(const Context& context) const;
    bool names_unknown_tag() const { return !watch_.remarks().empty(); }

private:
    using MakeSearch = std::function<query::Search(const games::Variant&, std::string_view)>;

    struct Sought {
        std::string option;
        std::string text;
        query::PerVariant<query::Search> searches;
        bool suits_usual_game = false;

        Sought(std::string option_name, const std::string& wanted, const MakeSearch& make);
    };

    /// Whether the game has the position, material, opening and patterns that were asked for.
    bool found_in(const query::Subject& subject, query::Places* places);
    bool passes(const query::LineTest& test, const query::Subject& subject, query::Places* places) const;
    pipeline::index::Sieve sieve_for(const games::Variant& variant);
    void add_pattern(const Context& context, const std::string& text, const query::PatternOptions& options);
    void add_searches(const Context& context, const std::string& option, const std::vector<std::string>& texts,
                      const MakeSearch& make);

    query::Expression where_;
    query::TagWatch watch_;
    std::deque<std::deque<Sought>> groups_;    ///< one for each pattern, and for each other option that was given
    query::Needs needs_ = query::Needs::tags;  ///< of the expressions and patterns
    pipeline::index::Demand demand_;
    bool invert_;
    bool variations_;
};

}  // namespace movetext::tools
