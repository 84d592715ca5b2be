#pragma once

#include "movetext/table.hpp"

namespace movetext::api {

Column empty_column(std::string name, Column::Type type);

/// Adds a row. A value of another type than the column's is a null. Throws Error where it does not fit.
void append(Column& column, const Value& value);

/// Throws Error unless a board of `cells` can stand in a column whose boards have `known` cells, or 0 if it has none.
void settle_cells(std::size_t& known, std::size_t cells);

}  // namespace movetext::api
