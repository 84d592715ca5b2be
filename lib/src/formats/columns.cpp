#include "formats/columns.hpp"

#include "query/usage_error.hpp"
#include "syntax/tags.hpp"

namespace movetext::formats {
namespace {

std::vector<std::string> usual_columns(Rows rows) {
    if (rows == Rows::moves)
        return {"game", "ply", "side", "san", "uci", "fen", "clock", "eval", "eval_mate", "nag", "comment"};
    return {"Event",    "Site", "Date",    "Round", "White",  "Black", "Result", "WhiteElo",
            "BlackElo", "ECO",  "variant", "plies", "ending", "valid", "moves"};
}

}  // namespace

Columns::Columns(std::vector<std::string> names, Rows rows, std::string_view option) : rows_{rows} {
    const bool chosen = !names.empty();
    if (!chosen) names = usual_columns(rows);
    for (const std::string& name : names) {
        if (!syntax::is_tag_name(name)) throw query::UsageError{"{}: \"{}\" is neither a tag nor a fact", option, name};
        const query::Field& field = fields_.emplace_back(
            name, rows == Rows::moves ? query::Field::Use::move_column : query::Field::Use::column);
        (field.is_of_move() ? of_move_ : of_game_).push_back(fields_.size() - 1);
        // These two have a value even where the tag is missing.
        if (chosen && name != "White" && name != "Result") watch_.watch(field);
    }
}

}  // namespace movetext::formats
