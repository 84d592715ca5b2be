#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "query/language/dates.hpp"
#include "record/walker.hpp"

// The one table of what can be asked about a game or a move. It serves --where, --pattern, --columns and --split-by.
namespace movetext::query {

struct Moment;

/// What is being asked about.
struct Subject {
    const record::Game& game;
    std::string_view file;
    record::Walker* walker = nullptr;  ///< for the fields that need a board
    games::Notation notation = games::Notation::standard;
    std::optional<games::Side> side;  ///< whose name `player` is; without one, it gives both
    const Moment* moment = nullptr;   ///< where the walker stands, for the fields of a move
    bool mirrored = false;            ///< the colours are swapped and the board is mirrored
};

/// Nothing, or a value of the field's type. Texts are UTF-8.
using Value = std::variant<std::monostate, bool, std::int64_t, std::string, double>;

std::optional<std::string> as_text(Value found);

/// Decides how values are compared. A `number` is a tag that should hold one.
enum class Type : std::uint8_t {
    text,
    integer,
    boolean,
    date,
    result,
    variant,
    ending,
    round,
    time_control,
    number,
    real,
    side,
    letter,   ///< of a man
    name,     ///< text that is never taken for a number
    numbers,  ///< with spaces between them
    board,    ///< a letter or Diagram::empty for each cell
};

/// What must have happened before a field has its value. From `move` on, the subject must stand at a moment.
enum class Needs : std::uint8_t { tags, replay, board, move, notes };

struct Fact {
    std::string_view name;
    Type type;
    Needs needs;
    Value (*get)(const Subject& subject);
    std::string_view tags;  ///< that `get` reads, with spaces between them; an index unpacks no others
    /// Set for a fact of the game that reads its comments, but only where this is false.
    bool (*settled_by_tags)(const record::Game& game) = nullptr;
};

std::span<const Fact> move_facts();
std::vector<std::string_view> fact_names(bool with_moves);

/// A fact, or else a tag.
class Field {
public:
    /// The last two know the fields of a move too.
    enum class Use : std::uint8_t { query, column, pattern, move_column };

    Field() = default;
    explicit Field(std::string_view name, Use use = Use::query);

    const std::string& name() const { return name_; }
    bool is_tag() const { return fact_ == nullptr; }
    /// Whether it has a value for each side.
    bool is_player() const { return !is_tag() && name_ == "player"; }
    bool is_of_move() const { return needs() >= Needs::move; }
    bool is_numeric() const { return type() == Type::integer || type() == Type::real || type() == Type::number; }
    /// Whether the fields of a move could have stood in its place.
    bool knows_moves() const { return use_ >= Use::pattern; }
    Type type() const;
    /// The names of the tags that its value may come from.
    std::vector<std::string> tags_read() const;
    Needs needs() const { return is_tag() ? Needs::tags : fact_->needs; }
    bool reads_comments() const { return needs() == Needs::notes || (!is_tag() && fact_->settled_by_tags != nullptr); }
    /// Whether it has its value before the game is replayed.
    bool is_settled_by_tags(const record::Game& game) const {
        return needs() == Needs::tags || (fact_->settled_by_tags != nullptr && fact_->settled_by_tags(game));
    }

    /// A tag's value is trimmed in a query. In a column it is whole, and nothing if it is unknown.
    Value value(const Subject& subject) const;
    /// The same as text.
    std::optional<std::string> text(const Subject& subject) const { return as_text(value(subject)); }
    /// The same as a number, which is NaN where there is none. A time control counts by its base time.
    double number(const Subject& subject) const;

private:
    bool is_column() const { return use_ == Use::column || use_ == Use::move_column; }
    Value game_value(const Subject& subject) const;

    std::string name_;
    const Fact* fact_ = nullptr;
    Use use_ = Use::query;
};

/// The trimmed value of the tag of this name, or else of this name in another letter case.
std::optional<std::string_view> tag_value(const record::Game& game, std::string_view name);

/// Of the Date tag, or else of UTCDate.
std::optional<Period> date_of(const record::Game& game);

}  // namespace movetext::query
