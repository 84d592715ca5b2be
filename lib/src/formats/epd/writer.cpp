#include "formats/writers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/decoders.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

/// EPD has no escapes, and some readers split on `;` even inside quotes.
std::string epd_string(std::string_view value) {
    std::string plain = text::printable(text::clipped(value, 60));
    std::replace(plain.begin(), plain.end(), '"', '\'');
    std::replace(plain.begin(), plain.end(), ';', ',');
    std::replace(plain.begin(), plain.end(), '\\', '/');
    return plain.empty() ? "?" : plain;
}

void write_position(std::string_view fen, std::string_view next_move, std::string_view id, std::string& out) {
    const auto fields = text::words(fen);
    if (fields.size() == 6 && text::parse_count(fields[4]) && text::parse_count(fields[5])) {
        out += fmt::format("{} {} {} {} hmvc {}; fmvn {};", fields[0], fields[1], fields[2], fields[3], fields[4],
                           fields[5]);
    } else {
        out += fen;
    }
    if (!next_move.empty()) out.append(" sm ").append(next_move).append(";");
    out += id;
}

/// The reader makes a comment of a position's operations, such as `bm Qh1#; id "mates.7";`, or Othello's
/// `; D6:+2;`.
std::string operations_of(const record::Game& game) {
    if (!game.main_line().moves().empty()) return "";
    for (const std::string& comment : game.comments(game.main_line().opening())) {
        if (comment.ends_with(';') && (text::is_lower(comment[0]) || comment[0] == ';') && game.tag("FEN"))
            return comment;
    }
    return "";
}

/// With the counters, unless the operations give them or they are those that a reader assumes.
std::string line_with(std::string_view fen, const std::string& operations) {
    const auto fields = text::words(fen);
    const bool plain =
        fields.size() == 6 && ((fields[4] == "0" && fields[5] == "1") || operations.find("fmvn ") != std::string::npos);
    return fmt::format("{} {}\n",
                       plain ? fen.substr(0, static_cast<std::size_t>(fields[4].data() - fen.data()) - 1) : fen,
                       operations);
}

class EpdWriter final : public Writer {
public:
    explicit EpdWriter(WriteOptions options) : options_{std::move(options)} {}

    void write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) override {
        if (options_.rows == Rows::moves) return write_moves(game, file, walker, nullptr, out);
        // A position of a test suite keeps its answer and its name.
        if (!game.nodes.empty() && is_epd_line(game.original)) {
            const std::string plain = text::with_plain_spaces(game.original);
            const bool was_plain = plain == game.original;
            out.append(text::as_utf8(was_plain ? plain : text::wrapped(plain, std::string::npos))) += '\n';
            return;
        }
        if (!game.has_board) return;
        if (const std::string operations = operations_of(game); !operations.empty()) {
            out += line_with(walker.start(game).fen(), operations);
            return;
        }
        const std::string id = closing_operations(game);
        const games::Notation notation = game.notation(options_.notation);
        std::string fen = walker.start(game).fen();
        walker.walk_on([&](const record::Ply& /*ply*/) {
            write_position(fen, walker.spell(notation), id, out);
            walker.settle();
            fen = walker.position().fen();
        });
        write_position(fen, "", id, out);
    }

    void write_moves(const record::Game& game, std::string_view /*file*/, record::Walker& walker,
                     const query::Places* chosen, std::string& out) override {
        const std::string id = closing_operations(game);
        query::visit_moves(game, walker, chosen, [&](const query::Moment& moment) {
            games::Position& position = walker.position();
            std::string reply;
            if (const record::Node* next = query::next_move(game, *moment.ply)) {
                position.make(next->value, next->signs);
                reply = walker.spell(game.notation(options_.notation));
                position.undo();
            }
            write_position(position.fen(), reply, id, out);
        });
    }

private:
    std::string closing_operations(const record::Game& game) const {
        const std::string result = options_.with_result ? fmt::format(" c9 \"{}\";", epd_string(game.result)) : "";
        return fmt::format("{} id \"game {}: {} - {}\";\n", result, game.number,
                           epd_string(game.player(games::Side::white)), epd_string(game.player(games::Side::black)));
    }

    WriteOptions options_;
};

}  // namespace

std::unique_ptr<Writer> epd_writer(const WriteOptions& options) {
    return std::make_unique<EpdWriter>(options);
}

}  // namespace movetext::formats
