#pragma once

#include <string>
#include <vector>

#include "formats/format.hpp"
#include "query/language/unknown_names.hpp"

namespace movetext::formats {

/// The columns of a table that has a row for each game or for each half-move. Any thread may use it.
class Columns {
public:
    /// Each name is a fact, such as "plies", or else a tag. Without any, it has the usual ones.
    /// Throws UsageError, whose message begins with `option`.
    Columns(std::vector<std::string> names, Rows rows, std::string_view option);

    const std::vector<query::Field>& fields() const { return fields_; }

    /// Calls `put(column, value)` once for each field of the game, and then `end_row()` for each row. In a table of
    /// moves, the fields of the move are put before each of those. Null chooses the moves of the main line.
    template <class Put, class EndRow>
    void fill(query::Subject subject, const query::Places* chosen, Put put, EndRow end_row) {
        watch_.see(subject.game);
        for (const std::size_t column : of_game_) put(column, fields_[column].value(subject));
        if (rows_ == Rows::games) return end_row();
        query::visit_moves(subject.game, *subject.walker, chosen, [&](const query::Moment& moment) {
            subject.moment = &moment;
            for (const std::size_t column : of_move_) put(column, fields_[column].value(subject));
            end_row();
        });
    }

    /// A sentence on each column that no game had.
    std::vector<std::string> remarks() const { return watch_.remarks(); }

private:
    Rows rows_;
    std::vector<query::Field> fields_;
    std::vector<std::size_t> of_game_;
    std::vector<std::size_t> of_move_;
    query::TagWatch watch_;
};

}  // namespace movetext::formats
