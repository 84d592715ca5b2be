#include <algorithm>
#include <utility>

#include "api/column.hpp"
#include "api/scan.hpp"
#include "formats/columns.hpp"
#include "io/scratch/packing.hpp"
#include "text/unicode.hpp"

namespace movetext {

struct Table::State final : api::Scan::Consumer {
    State(const std::vector<std::string>& paths, Rows rows, const std::vector<std::string>& names, const Filter& filter,
          const ReadOptions& options)
        : columns{names, rows == Rows::moves ? formats::Rows::moves : formats::Rows::games},
          scan{paths, filter, rows, options, *this} {
        scan.require_inputs();
        for (const query::Field& field : columns.fields()) {
            if (std::ranges::count(names, field.name()) > 1)
                throw Error{"the column " + field.name() + " is named twice"};
            schema.push_back(api::empty_column(field.name(), api::type_of(field)));
        }
        collected = schema;
    }

    /// Calls `put(column, value)` for each cell of the match's rows, from left to right.
    template <class Put>
    void fill(const pipeline::Batch& batch, const api::Scan::Match& match, Put put) {
        const std::vector<query::Field>& fields = columns.fields();
        const std::string file = text::as_utf8(batch.origin.name);
        std::vector<Value> row(fields.size());
        const auto set = [&](std::size_t column, Value&& value) {
            row[column] = fields[column].is_of_move() ? std::move(value) : api::typed(fields[column], std::move(value));
        };
        columns.fill({*match.game, file, &batch.walker}, scan.rows_of(match), set, [&] {
            for (std::size_t column = 0; column < row.size(); ++column) put(column, row[column]);
        });
    }

    api::Scan::Handover copy(const pipeline::Batch& batch, std::span<const api::Scan::Match> matches) override {
        std::vector<Column> made = schema;
        for (const api::Scan::Match& match : matches)
            fill(batch, match, [&](std::size_t column, const Value& value) { api::append(made[column], value); });
        return handover_of(std::move(made));
    }

    void pack(const pipeline::Batch& batch, std::span<api::Scan::Match> matches) override {
        std::string row;
        for (api::Scan::Match& match : matches) {
            match.written.begin = batch.written.size();
            fill(batch, match, [&](std::size_t column, const Value& value) {
                if (column == 0) row.clear();
                tools::pack_value(value, row);
                if (column + 1 == schema.size()) io::pack_text(row, batch.written);
            });
            match.written.end = batch.written.size();
        }
    }

    void collect(const tools::Pick& pick) override {
        for (std::string_view rows = pick.written; !rows.empty();) {
            std::string_view row = io::unpack_text(rows);
            for (Column& column : collected) api::append(column, tools::unpack_value(row));
        }
    }

    api::Scan::Handover take_collected() override { return handover_of(std::exchange(collected, schema)); }

    api::Scan::Handover handover_of(std::vector<Column> made) {
        if (made.front().rows == 0) return nullptr;
        return [this, made = std::move(made)]() mutable { ready = std::move(made); };
    }

    formats::Columns columns;
    std::vector<Column> schema;
    std::vector<Column> collected;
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
