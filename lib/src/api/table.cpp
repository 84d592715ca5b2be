#include <algorithm>
#include <limits>
#include <utility>

#include "api/scan.hpp"
#include "formats/columns.hpp"
#include "games/board/diagram.hpp"
#include "io/scratch/packing.hpp"
#include "movetext/error.hpp"
#include "movetext/table.hpp"
#include "text/unicode.hpp"

namespace movetext {
namespace {

bool bit_at(const std::vector<std::uint8_t>& bits, std::size_t row) {
    return (bits.at(row / 8) >> (row % 8) & 1U) != 0;
}

void append_bit(std::vector<std::uint8_t>& bits, std::size_t row, bool bit) {
    if (row % 8 == 0) bits.push_back(0);
    bits.back() |= static_cast<std::uint8_t>(static_cast<unsigned>(bit) << (row % 8));
}

template <class Number>
bool append_number(std::vector<Number>& numbers, const Value& value) {
    const auto* number = std::get_if<Number>(&value);
    numbers.push_back(number != nullptr ? *number : Number{});
    return number != nullptr;
}

bool append_text(Column& column, const std::string* text) {
    if (text != nullptr) column.bytes += *text;
    if (column.bytes.size() > std::numeric_limits<std::int32_t>::max())
        throw Error{"the column " + column.name + " would have more than 2 GB of text in one batch"};
    column.offsets.push_back(static_cast<std::int32_t>(column.bytes.size()));
    return text != nullptr;
}

/// Throws Error unless a board of `cells` can stand in a column whose boards have `known` cells, or 0 if it has none.
void settle_cells(std::size_t& known, std::size_t cells) {
    if (known != 0 && known != cells)
        throw Error{"the boards of these games differ in size; keep one kind of game, as with \"variant = chess\""};
    known = cells;
}

bool append_board(Column& column, const std::string& cells) {
    settle_cells(column.cells, cells.size());
    column.bytes += cells;
    std::replace(column.bytes.end() - std::ssize(cells), column.bytes.end(), games::Diagram::empty, '\0');
    return true;
}

bool append_value(Column& column, const Value& value) {
    switch (column.type) {
        case Column::Type::integer: return append_number(column.integers, value);
        case Column::Type::real: return append_number(column.reals, value);
        case Column::Type::text: return append_text(column, std::get_if<std::string>(&value));
        case Column::Type::board: return append_board(column, std::get<std::string>(value));
        case Column::Type::boolean: break;
    }
    const auto* truth = std::get_if<bool>(&value);
    append_bit(column.booleans, column.rows, truth != nullptr && *truth);
    return truth != nullptr;
}

Column empty_column(std::string name, Column::Type type) {
    Column column{.name = std::move(name), .type = type};
    if (type == Column::Type::text) column.offsets = {0};
    return column;
}

/// Adds a row. A value of another type than the column's is a null. Throws Error where it does not fit.
void append(Column& column, const Value& value) {
    const bool present = append_value(column, value);
    append_bit(column.present, column.rows++, present);
    column.nulls += present ? 0 : 1;
}

}  // namespace

Value Column::at(std::size_t row) const {
    if (row >= rows) throw Error{"the column has only " + std::to_string(rows) + " rows"};
    if (!bit_at(present, row)) return {};
    switch (type) {
        case Type::boolean: return bit_at(booleans, row);
        case Type::integer: return integers.at(row);
        case Type::real: return reals.at(row);
        case Type::board: return bytes.substr(row * cells, cells);
        case Type::text: break;
    }
    const auto begin = static_cast<std::size_t>(offsets.at(row));
    return bytes.substr(begin, static_cast<std::size_t>(offsets.at(row + 1)) - begin);
}

struct Table::State final : api::Scan::Consumer {
    State(const std::vector<std::string>& paths, Rows rows, const std::vector<std::string>& names, const Filter& filter,
          const ReadOptions& options)
        : columns{names, rows == Rows::moves ? formats::Rows::moves : formats::Rows::games, "columns"},
          scan{paths, filter, rows, options, *this} {
        scan.require_inputs();
        for (const query::Field& field : columns.fields()) {
            if (std::ranges::count(names, field.name()) > 1)
                throw Error{"the column " + field.name() + " is named twice"};
            schema.push_back(empty_column(field.name(), api::type_of(field)));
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
            fill(batch, match, [&](std::size_t column, const Value& value) { append(made[column], value); });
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
            for (Column& column : collected) append(column, tools::unpack_value(row));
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
        if (column.type == Column::Type::board) settle_cells(state_->cells, column.cells);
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
