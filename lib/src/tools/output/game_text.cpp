#include "tools/output/game_text.hpp"

#include <algorithm>

#include "formats/pgn/movetext.hpp"
#include "formats/pgn/writer.hpp"
#include "record/builder.hpp"
#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {

LineEnd LineEnd::of(std::string_view text) {
    const std::string_view rest = text.substr(text::find_line_end(text, 0));
    return {rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n"};
}

std::string LineEnd::adapt(std::string_view text) const {
    if (bytes == "\n") return std::string{text};
    std::string result;
    for (const char byte : text) byte == '\n' ? result += bytes : result += byte;
    return result;
}

void keep_escape_lines(record::Game& game) {
    using Kind = record::Node::Kind;
    if (game.source.find("\n%") == std::string_view::npos && game.source.find("\r%") == std::string_view::npos) return;
    const std::vector<record::Node> old = std::exchange(game.nodes, {});
    record::Builder builder{game.nodes};
    std::size_t done = 0;
    const auto add_lines_before = [&](std::size_t end) {
        const std::string_view gap = game.source.substr(0, end);
        for (; (done = gap.find('%', done)) < end; ++done) {
            if (!syntax::at_line_start(gap, done)) continue;
            const std::string_view line = text::Span{done, text::find_line_end(gap, done)}.in(gap);
            if (line != syntax::end_of_game_line)
                builder.add(game.make_node(Kind::comment, formats::own_line_mark + text::as_utf8(line)));
        }
    };
    for (const record::Node& node : old) {
        if (node.begin >= done && node.end > node.begin) {
            add_lines_before(node.begin);
            done = node.end;
        }
        builder.copy(node);
    }
    add_lines_before(game.source.size());
}

std::string exported(const record::Game& game, bool as_pdn, LineEnd line_end, record::Walker& walker) {
    std::string written;
    (as_pdn ? formats::pdn_writer({}) : formats::pgn_writer({}))->write(game, "", walker, written);
    return line_end.adapt(text::trim(written));
}

}  // namespace movetext::tools
