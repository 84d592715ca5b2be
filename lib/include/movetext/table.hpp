#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "movetext/validate.hpp"
#include "movetext/value.hpp"

namespace movetext {

/// One field in some rows, laid out as Apache Arrow lays it out. Row `i` of a set of bits is bit `i % 8` of byte `i /
/// 8`.
struct Column {
    enum class Type { boolean, integer, real, text, board };

    std::string name;
    Type type = Type::text;
    std::size_t rows = 0;
    std::size_t nulls = 0;
    std::vector<std::uint8_t> present;  ///< bits

    // The type decides which of these hold the values. A null has a place there too.
    std::vector<std::uint8_t> booleans;  ///< bits
    std::vector<std::int64_t> integers;
    std::vector<double> reals;
    std::string bytes;                  ///< of texts and boards
    std::vector<std::int32_t> offsets;  ///< where each text begins, and where the last ends
    std::size_t cells = 0;              ///< in each board, by ranks from the bottom left: a Man's letter, or 0

    /// Throws Error if there is no such row.
    Value at(std::size_t row) const;
};

enum class Rows { games, moves };

/// Fields of all games or of all their half-moves, in batches. It reads as Reader::scan() does.
class Table {
public:
    /// Without columns, it has those of the tools' CSV. With a pattern, a position or material, the moves are those
    /// at which it is found.
    /// Throws Error at a missing path, and at an argument that makes no sense.
    Table(const std::vector<std::string>& paths, Rows rows, const std::vector<std::string>& columns = {},
          const Filter& filter = {}, const ReadOptions& options = {});
    Table(Table&& other) noexcept;
    Table& operator=(Table&& other) noexcept;
    ~Table();

    /// A batch without rows. The cells of a board are known only from the first real one.
    std::vector<Column> schema() const;
    /// At least one row. It throws as Reader::next() does, and also if two boards differ in size.
    std::optional<std::vector<Column>> next();
    /// These are as in Reader.
    bool wait(std::chrono::milliseconds patience);
    Summary summary() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace movetext
