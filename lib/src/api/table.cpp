#include <algorithm>

#include "api/column.hpp"
#include "api/scan.hpp"
#include "formats/columns.hpp"
#include "text/unicode.hpp"

namespace movetext {

struct Table::State {
    State(const std::vector<std::string>& paths, Rows rows, const std::vector<std::string>& names, const Filter& filter,
          const ReadOptions& options)
        : columns{names, rows == Rows::moves ? formats::Rows::moves : formats::Rows::games},
          only_matches{rows == Rows::moves && !filter.pattern.empty()},
          scan{paths, filter, only_matches, options,
               [this](const auto& batch, auto matches) { return rows_of(batch, matches); }} {
        scan.require_inputs();
        for (const query::Field& field : columns.fields()) {
            if (std::ranges::count(names, field.name()) > 1)
                throw Error{"the column " + field.name() + " is named twice"};
            schema.push_back(api::empty_column(field.name(), api::type_of(field)));
        }
    }

    api::Scan::Handover rows_of(const pipeline::Batch& batch, std::span<const api::Scan::Match> matches) {
        const std::vector<query::Field>& fields = columns.fields();
        const std::string file = text::as_utf8(batch.origin.name);
        std::vector<Column> made = schema;
        std::vector<Value> of_game(fields.size());
        std::vector<std::size_t> game_columns;
        for (std::size_t column = 0; column < fields.size(); ++column) {
            if (!fields[column].is_of_move()) game_columns.push_back(column);
        }
        const auto put = [&](std::size_t column, Value&& value) {
            if (fields[column].is_of_move()) return api::append(made[column], value);
            of_game[column] = api::typed(fields[column], std::move(value));
        };
        const auto end_row = [&] {
            for (const std::size_t column : game_columns) api::append(made[column], of_game[column]);
        };
        for (const api::Scan::Match& match : matches)
            columns.fill({*match.game, file, &batch.walker}, only_matches ? &match.places : nullptr, put, end_row);
        if (made.front().rows == 0) return nullptr;
        return [this, made = std::move(made)]() mutable { ready = std::move(made); };
    }

    formats::Columns columns;
    bool only_matches;
    std::vector<Column> schema;
    std::vector<Column> ready;
    std::size_t cells = 0;  ///< of the boards so far
    api::Scan scan;         ///< last, so that its threads end before the rest
};

Table::Table(const std::vector<std::string>& paths, Rows rows, const std::vector<std::string>& columns,
             const Filter& filter, const ReadOptions& options)
    : state_{api::guarded([&] { return std::make_unique<State>(paths, rows, columns, filter, options); })} {}
Table::Table(Table&& other) noexcept = default;
Table& Table::operator=(Table&& other) noexcept = default;
Table::~Table() = default;

std::vector<Column> Table::schema() const {
    return state_->schema;
}

std::optional<std::vector<Column>> Table::next() {
    if (!state_->scan.next()) return std::nullopt;
    auto batch = std::move(state_->ready);
    for (const Column& column : batch) {
        if (column.type == Column::Type::board) api::settle_cells(state_->cells, column.cells);
    }
    return batch;
}

bool Table::wait(std::chrono::milliseconds patience) {
    return state_->scan.wait(patience);
}

Summary Table::summary() const {
    Summary summary = state_->scan.summary();
    if (summary.games == 0) return summary;
    for (const std::string& remark : state_->columns.remarks()) summary.notes.push_back(remark);
    return summary;
}

}  // namespace movetext
