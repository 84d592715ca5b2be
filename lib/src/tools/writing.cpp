#include "tools/writing.hpp"

#include <unistd.h>

#include "term/size.hpp"
#include "tools/variants.hpp"

namespace movetext::tools {

const formats::Format& chosen_format(const Context& context, const formats::Format* to, std::string_view usual) {
    if (to == nullptr) to = formats::format_of_path(context.output_path);
    return to != nullptr ? *to : formats::format_named(usual);
}

std::unique_ptr<formats::Writer> make_writer(Context& context, const formats::Format& format,
                                             const formats::WriteOptions& options) {
    if (!options.notation.empty()) check_notation(context.catalog, options.notation);
    if (!format.has_columns && (!options.columns.empty() || options.byte_order_mark))
        throw UsageError{"--columns and --bom are for --to csv"};
    if (options.rows == formats::Rows::moves && !format.has_move_rows)
        throw UsageError{"--rows moves is for --to csv and --to epd"};
    if (options.depth && !format.is_book) throw UsageError{"--depth is for --to polyglot"};
    if (options.variations && !format.is_book) throw UsageError{"--variations is for --to polyglot"};
    if (format.is_book && context.output_path.empty() && term::is_terminal(STDOUT_FILENO))
        throw UsageError{"a book is not text; name a file for it, as in -o book.bin"};
    if (!format.is_text_of_games && (options.omitted.any() || options.width))
        throw UsageError{"--width and --strip tags, results, numbers and checks are for --to pgn and --to pdn"};
    if (format.is_book) context.needs_all_games("a book");
    if (options.with_result && format.name != "epd") throw UsageError{"--with-result is for --to epd"};
    if (options.exercises && !format.has_exercises) throw UsageError{"--exercises is for --to handout"};
    if (!options.title.empty() && !format.has_exercises) throw UsageError{"--title is for --to handout"};
    context.reading.last_fen = format.is_json;
    if (options.exercises) context.settings.threads = 1;  // the writer numbers them as they come
    return format.make_writer(options);
}

void require_name_of_pgn(const std::string& path) {
    const formats::Format* named = formats::format_of_path(path);
    if (named == nullptr || named->is_text_of_games) return;
    throw UsageError{"{} asks for {}, but this output is PGN or PDN; pgn-convert changes the format", path,
                     named->name};
}

bool is_format_settled(const Context& context, const formats::Format* to) {
    return to != nullptr || formats::format_of_path(context.output_path) != nullptr;
}

}  // namespace movetext::tools
