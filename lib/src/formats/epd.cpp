#include "formats/epd.hpp"

#include <fmt/core.h>

#include <algorithm>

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

}  // namespace

void write_epd(const record::Game& game, std::string& out) {
    if (game.start_fen.empty()) return;
    const std::string id =
        fmt::format(" id \"game {}: {} - {}\";\n", game.number, epd_string(game.player(games::Side::white)),
                    epd_string(game.player(games::Side::black)));
    std::string_view fen = game.main_line.set_up.empty() ? game.start_fen : game.main_line.set_up;
    for (const record::Move& move : game.main_line.moves) {
        write_position(fen, move.notes->spelled.empty() ? move.san : move.notes->spelled, id, out);
        fen = move.notes->set_up.empty() ? move.notes->fen : move.notes->set_up;
    }
    write_position(fen, "", id, out);
}

}  // namespace movetext::formats
