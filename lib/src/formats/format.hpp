#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/recogniser.hpp"
#include "query/fields/moment.hpp"
#include "record/walker.hpp"

// The formats in which games are read and written.
namespace movetext::formats {

struct Decoder;

enum class Rows : std::uint8_t { games, moves };
inline constexpr std::pair<std::string_view, Rows> rows_names[] = {{"games", Rows::games}, {"moves", Rows::moves}};

/// What PGN and PDN can do without.
struct Omitted {
    bool tags = false;  ///< apart from those that decide how the moves are read
    bool results = false;
    bool numbers = false;
    bool checks = false;

    bool any() const { return tags || results || numbers || checks; }
};

struct WriteOptions {
    std::string notation;  ///< in games that have one of this name
    bool fens = false;     ///< give the position after each move
    std::vector<std::string> columns;
    Rows rows = Rows::games;
    std::optional<std::size_t> depth;  ///< of a book, in half-moves
    bool variations = false;           ///< in a book
    bool byte_order_mark = false;
    Omitted omitted;
    std::optional<std::size_t> width;  ///< of the movetext; 0 for no bound
    bool with_result = false;          ///< in EPD
    bool exercises = false;            ///< in a handout
    std::string title;                 ///< of a handout
};

/// Writes one output: head(), the games with separator() between them, then foot().
class Writer {
public:
    virtual ~Writer() = default;

    virtual std::string head() const { return ""; }
    virtual std::string_view separator() const { return ""; }
    /// Appends a game that was read from `file`. Several threads may call it at once, each with its own walker.
    virtual void write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) = 0;
    /// In a format that `has_move_rows`, appends the rows of the chosen moves, or with null of the main line.
    virtual void write_moves(const record::Game& /*game*/, std::string_view /*file*/, record::Walker& /*walker*/,
                             const query::Places* /*chosen*/, std::string& /*out*/) {}
    /// Sees what was written for the games that are kept, in their order, and gives what goes to the output now.
    virtual std::string_view pass_on(std::string_view written) { return written; }
    virtual std::string foot() const { return ""; }
    /// What the user should know once all is written, such as a column that no game had.
    virtual std::vector<std::string> remarks() const { return {}; }
};

struct Format {
    std::string_view name;  ///< for --to
    /// Null if it is only read. Throws UsageError if an option makes no sense.
    std::unique_ptr<Writer> (*make_writer)(const WriteOptions& options) = nullptr;
    const Decoder* decoder = nullptr;          ///< null for PGN and PDN, and if it is only written
    std::vector<std::string_view> extensions;  ///< of the files that ask for it, the usual one first
    /// Endings that other files have too. In a folder or an archive, such a file is read if this holds of its start.
    std::vector<std::string_view> shared_extensions;
    bool (*shows_games)(std::string_view head) = nullptr;
    bool is_text_of_games = false;  ///< PGN or PDN, so a game's source can stand for what it would write
    bool is_json = false;
    bool has_columns = false;
    bool has_move_rows = false;
    bool has_exercises = false;
    bool is_book = false;  ///< it is binary, and made of all games together
};

/// Every format that is written, under its name.
const std::vector<std::pair<std::string_view, const Format*>>& all_formats();

/// It must exist.
const Format& format_named(std::string_view name);

/// The format that a file's name asks for, compressed or not; null if none.
const Format* format_of_path(std::string_view path);

/// The decoder of a document that begins so; null for PGN and PDN.
const Decoder* find_decoder(std::string_view head);
const Decoder* find_binary_decoder(std::string_view head);

/// Tells `io` which files hold games.
extern const io::Recogniser recogniser;

}  // namespace movetext::formats
