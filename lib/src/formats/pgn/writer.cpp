#include "formats/pgn/writer.hpp"

#include <algorithm>

#include "formats/pgn/tags.hpp"
#include "syntax/comments.hpp"
#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

/// JSON would pass for a comment between games, so it goes into a game that is invalid in its turn.
void write_unreadable_json(const record::Game& game, std::string& out) {
    out += "[Variant \"JSON that could not be read\"]\n";
    const std::string source = text::as_utf8(game.source);
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t end = text::find_line_end(source, at);
        if (end > at) out.append("; ").append(source, at, end - at).append("\n");
        at = end + 1;
    }
    out += "*\n\n";
}

void write_pgn_text(const record::Game& game, std::string& out) {
    if (game.finding(record::Code::bad_json)) return write_unreadable_json(game, out);
    text::is_utf8(game.source) ? out += game.source : out += text::as_utf8(game.source);
    // Whatever follows must not be taken for more of this game. An invalid one may have a comment or a variation open.
    const bool tags_alone = !game.tags.empty() && game.tags.back().span.end == game.source.size();
    if (!game.closed && (game.valid || tags_alone)) {
        out.append(tags_alone ? "\n\n" : "\n").append(closing_token(game, Flavour::pgn));
    } else if (!game.sealed) {
        out.append("\n").append(syntax::end_of_game_line);
    }
    out += "\n\n";
}

class PgnWriter final : public Writer {
public:
    PgnWriter(WriteOptions options, Flavour flavour) : options_{std::move(options)}, flavour_{flavour} {}

    void write(const record::Game& game, std::string_view /*file*/, record::Walker& walker, std::string& out) override {
        if (!game.valid) return write_pgn_text(game, out);
        text::Buffer text;
        const Omitted& omitted = options_.omitted;
        (omitted.tags ? write_deciding_tags : write_tags)(game, walker, options_.notation, flavour_, text);
        if (text.size() > 0) text.put('\n');
        MoveStyle style{game.notation(options_.notation), flavour_, options_.fens, !omitted.numbers, !omitted.checks};
        if (options_.width) style.width = *options_.width == 0 ? SIZE_MAX : *options_.width;
        write_movetext(game, walker, style, omitted.results ? "" : closing_token(game, flavour_), text);
        text.put("\n\n");
        out += text.view();
    }

private:
    WriteOptions options_;
    Flavour flavour_;
};

}  // namespace

std::unique_ptr<Writer> pgn_writer(const WriteOptions& options) {
    return std::make_unique<PgnWriter>(options, Flavour::pgn);
}

std::unique_ptr<Writer> pdn_writer(const WriteOptions& options) {
    return std::make_unique<PgnWriter>(options, Flavour::pdn);
}

void write_source(const record::Game& game, record::Walker& walker, std::string& out) {
    if (!game.decoded) return write_pgn_text(game, out);
    PgnWriter{{}, Flavour::pgn}.write(game, "", walker, out);
}

}  // namespace movetext::formats
