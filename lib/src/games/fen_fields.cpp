#include "games/fen_fields.hpp"

#include <fmt/core.h>

#include "games/diagram.hpp"
#include "text/strings.hpp"

namespace movetext::games {

std::string write_board_field(std::string_view cells, int files, std::string_view promoted) {
    // EPD writes a board for every move, so the room is made first: a letter, a mark and a slash at most for a cell.
    std::string field(3 * cells.size(), ' ');
    char* out = field.data();
    int gap = 0;
    const auto close_gap = [&] {
        if (gap == 0) return;
        if (gap >= 10) *out++ = static_cast<char>('0' + gap / 10);
        *out++ = static_cast<char>('0' + gap % 10);
        gap = 0;
    };
    for (Cell first = static_cast<Cell>(cells.size()) - files; first >= 0; first -= files) {
        for (Cell cell = first; cell < first + files; ++cell) {
            if (cells[cell] == Diagram::empty) {
                ++gap;
                continue;
            }
            close_gap();
            *out++ = cells[cell];
            if (!promoted.empty() && promoted[cell] == '~') *out++ = '~';
        }
        close_gap();
        if (first > 0) *out++ = '/';
    }
    field.resize(static_cast<std::size_t>(out - field.data()));
    return field;
}

std::optional<ChecksNeeded> read_checks_field(std::string_view field, ChecksNeeded at_start, int most) {
    const bool given = field.starts_with('+');
    const auto counts = text::split(field.substr(given ? 1 : 0), '+');
    ChecksNeeded needed{};
    if (counts.size() != needed.size()) return std::nullopt;
    for (std::size_t side = 0; side < needed.size(); ++side) {
        const auto count = text::parse_count(counts[side]);
        if (!count || *count > (given ? at_start[side] : most)) return std::nullopt;
        needed[side] = static_cast<std::uint8_t>(given ? at_start[side] - *count : *count);
    }
    return needed;
}

std::string write_checks_field(ChecksNeeded checks) {
    return fmt::format("{}+{}", checks[0], checks[1]);
}

std::string checks_note(ChecksNeeded checks) {
    return fmt::format("Checks needed: White {}, Black {}", checks[0], checks[1]);
}

}  // namespace movetext::games
