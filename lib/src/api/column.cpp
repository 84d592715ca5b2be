#include "api/column.hpp"

#include <algorithm>
#include <limits>

#include "games/board/diagram.hpp"
#include "movetext/error.hpp"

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

bool append_board(Column& column, const std::string& cells) {
    api::settle_cells(column.cells, cells.size());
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

}  // namespace

Column api::empty_column(std::string name, Column::Type type) {
    Column column{.name = std::move(name), .type = type};
    if (type == Column::Type::text) column.offsets = {0};
    return column;
}

void api::append(Column& column, const Value& value) {
    const bool present = append_value(column, value);
    append_bit(column.present, column.rows++, present);
    column.nulls += present ? 0 : 1;
}

void api::settle_cells(std::size_t& known, std::size_t cells) {
    if (known != 0 && known != cells)
        throw Error{"the boards of these games differ in size; keep one kind of game, as with \"variant = chess\""};
    known = cells;
}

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

}  // namespace movetext
