#pragma once

#include <deque>
#include <string>
#include <vector>

#include "query/expression.hpp"
#include "query/per_variant.hpp"
#include "query/search.hpp"
#include "query/unknown_names.hpp"
#include "tools/filter/filter.hpp"

namespace movetext::tools {

/// What a game must be to match. Any thread may ask.
class Criteria {
public:
    /// Throws UsageError.
    Criteria(const Context& context, const FilterOptions& options);

    /// False if the tags alone rule the game out.
    bool may_match(const record::Game& game);
    bool matches(const query::Subject& subject);

    /// After the run, says what was asked for in vain: a tag that no game has, or a search that suits none of them.
    /// Throws UsageError for such a search if it looks like a slip.
    void review(const Context& context) const;

private:
    using MakeSearch = std::function<query::Search(const games::Variant&, std::string_view)>;

    struct Sought {
        std::string option;
        std::string text;
        query::PerVariant<query::Search> searches;
        bool suits_usual_game = false;

        Sought(std::string option_name, const std::string& wanted, const MakeSearch& make);
    };

    /// Whether the main line has the position, material and opening that were asked for.
    bool found_in(const query::Subject& subject);
    void add_searches(const Context& context, const std::string& option, const std::vector<std::string>& texts,
                      const MakeSearch& make);

    query::Expression where_;
    query::TagWatch watch_;
    std::deque<std::deque<Sought>> groups_;  ///< one for each option that was given
    bool invert_;
};

}  // namespace movetext::tools
