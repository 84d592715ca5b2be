#pragma once

#include <optional>
#include <string>
#include <vector>

#include "query/language/expression.hpp"
#include "reader/game_reader.hpp"
#include "tools/edit/lines.hpp"
#include "tools/edit/sort_order.hpp"
#include "tools/edit/tag_rules.hpp"
#include "tools/openings/book.hpp"

namespace movetext::edit {

/// The options, checked and ready for use on any thread.
struct Plan {
    /// Throws UsageError or io::Error.
    Plan(tools::Context& context, const tools::EditOptions& options);

    bool picks(const query::Subject& subject) const { return where.evaluate(subject) == query::Truth::yes; }
    bool sorts() const { return !order.criteria().empty(); }
    /// Whether games are held back until all have been read.
    bool gathers() const { return options.merge || sorts(); }

    const tools::Context& context;
    const tools::EditOptions& options;
    query::Expression where;
    TagRules rules;
    std::optional<PlyRange> plies;
    SortOrder order;
    openings::Book book;  ///< for --classify
    mutable openings::UncoveredGames uncovered;
};

/// What became of one game.
struct Edited {
    tools::LineEnd line_end;
    std::optional<std::string> text;  ///< unless nothing changed; of the main line alone if the game is split
    std::optional<record::Game>
        tree;  ///< that is to be split. Its lines may be far larger than it, so none is kept here
    std::size_t changed_tags = 0;
    bool moves_rewritten = false;
    bool too_large = false;      ///< the edit would take it past a limit, and was not made
    bool moves_unknown = false;  ///< its moves were to be edited, but it is invalid
};

/// Makes the edits that concern one game alone. One thread uses one editor.
class GameEditor {
public:
    GameEditor(const Plan& plan, bool pdn_name, record::Walker& walker);

    /// Leaves the game with its new tags, and with the findings that still hold.
    Edited edit(record::Game& game, tools::LineEnd line_end);

    /// The game owns its text.
    record::Game read(std::string_view text);
    /// The same for a text that was made of `old`, and is to be merged or sorted.
    record::Game read_in_place_of(const record::Game& old, std::string_view text);

private:
    template <class Change>
    void edit_tags(record::Game& game, Edited& edited, bool read_again, Change change);
    void classify(record::Game& game, Edited& edited);
    void edit_moves(record::Game game, Edited& edited);

    const Plan& plan_;
    bool pdn_name_;
    reader::GameReader reader_;
    record::Walker& walker_;
    std::vector<record::Tag> old_tags_;
};

}  // namespace movetext::edit
