#include "games/chess/variants/fen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/chess/variants/movegen.hpp"
#include "games/fen_fields.hpp"
#include "games/letters.hpp"
#include "text/strings.hpp"

namespace movetext::games::server {
namespace {

using Fields = std::vector<std::string>;

/// The hands stand in brackets or as a ninth rank.
bool take_hands(std::string& rows, State& state) {
    std::string men;
    if (const std::size_t open = rows.find('['); open != std::string::npos && rows.ends_with(']')) {
        men = rows.substr(open + 1, rows.size() - open - 2);
        rows.resize(open);
    } else if (std::count(rows.begin(), rows.end(), '/') == 8) {
        men = rows.substr(rows.rfind('/') + 1);
        rows.resize(rows.rfind('/'));
    }
    if (men == "-") return true;
    for (const char letter : men) {
        const Role role = chess::role_of(text::to_upper(letter));
        if (role >= Role::king) return false;
        ++state.in_hand(side_of_letter(letter), role);
    }
    return men.size() <= 64;
}

/// A `~` follows each promoted man.
void take_promotion_marks(std::string& rows, State& state) {
    int file = 0;
    int rank = 7;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (rows[at] == '/') {
            file = 0;
            --rank;
        } else if (text::is_digit(rows[at])) {
            file += rows[at] - '0';
        } else if (text::is_letter(rows[at]) && file < 8 && rank >= 0) {
            if (rows[at + 1] == '~') state.promoted |= Square{file, rank}.bit();
            ++file;
        }
    }
    std::erase(rows, '~');
}

bool take_checks(Fields& fields, State& state) {
    const auto field = std::find_if(fields.begin() + 1, fields.end(),
                                    [](const std::string& word) { return word.find('+') != std::string::npos; });
    if (field == fields.end()) return true;
    const auto checks = read_checks_field(*field, state.checks_needed, 3);
    if (!checks) return false;
    state.checks_needed = *checks;
    fields.erase(field);
    return true;
}

std::string board_with_hands(const State& state) {
    const std::string cells = chess::cells_of(state.board);
    std::string promoted(cells.size(), ' ');
    for (const Square square : Each{state.promoted}) promoted[square.index()] = '~';
    return fmt::format("{}[{}]", write_board_field(cells, 8, promoted), write_hands(state));
}

Fields fields_of(std::string_view fen) {
    const auto words = text::words(fen);
    return {words.begin(), words.end()};
}

}  // namespace

tl::expected<SetUp<State>, std::string> read_fen(const Laws& laws, std::string_view fen, bool shuffled) {
    Fields fields = fields_of(fen);
    State state;
    if (fields.empty()) return tl::unexpected<std::string>{"it is empty"};
    if (laws.features.drops) {
        if (!take_hands(fields[0], state))
            return tl::unexpected<std::string>{"the hands hold up to 64 of the men Q, R, B, N and P"};
        take_promotion_marks(fields[0], state);
    }
    if (laws.features.counts_checks && !take_checks(fields, state)) {
        return tl::unexpected<std::string>{"the checks are counted as in 3+3 (still needed) or +0+0 (given)"};
    }
    if (!laws.features.castling && fields.size() > 2) fields[2] = "-";

    auto orthodox = chess::parse_fen(text::join(fields, " "), shuffled);
    if (!orthodox) return tl::unexpected{std::move(orthodox.error())};
    static_cast<chess::State&>(state) = orthodox->state;
    state.promoted &= ~(state.board.men(Role::king) | state.board.men(Role::pawn));
    if (std::string fault = laws.impossibility(state); !fault.empty()) return tl::unexpected{std::move(fault)};
    return SetUp<State>{state, std::move(orthodox->dropped)};
}

std::string write_fen(const Laws& laws, const State& state) {
    constexpr std::ptrdiff_t before_the_counters = 4;
    Fields fields = fields_of(chess::write_fen(state, allows_en_passant(laws, state)));
    if (laws.features.drops) fields[0] = board_with_hands(state);
    if (laws.features.counts_checks) {
        fields.insert(fields.begin() + before_the_counters, write_checks_field(state.checks_needed));
    }
    return text::join(fields, " ");
}

std::string write_hands(const State& state) {
    std::string men;
    for (const Role role : hand_roles) men.append(state.in_hand(Side::white, role), chess::letter_of(role));
    for (const Role role : hand_roles)
        men.append(state.in_hand(Side::black, role), text::to_lower(chess::letter_of(role)));
    return men;
}

}  // namespace movetext::games::server
