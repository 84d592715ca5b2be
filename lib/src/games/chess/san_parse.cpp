#include "games/chess/san_parse.hpp"

namespace movetext::games::chess {
namespace {

constexpr SanTables make_san_tables() {
    SanTables made{};
    made.file.fill(SanTables::no);
    made.rank.fill(SanTables::no);
    made.role.fill(SanTables::no);
    for (std::uint8_t i = 0; i < 8; ++i) {
        made.file['a' + i] = made.rank['1' + i] = i;
        made.role['a' + i] = index(Role::pawn);
        made.origins['a' + i] = file_squares(i);
        made.origins['1' + i] = rank_squares(i);
    }
    for (const Role role : all_roles) {
        if (role != Role::pawn) made.role[letter_of(role)] = static_cast<std::uint8_t>(role);
    }
    made.claim['+'] = sign::check;
    made.claim['#'] = sign::check | sign::mate;
    return made;
}

bool fits_board(int file, int rank) {
    return file < 8 && rank != 0 && rank <= 8;
}

}  // namespace

constinit const SanTables san_tables = make_san_tables();

std::optional<Written> parse_written(std::string_view word, int dialect) {
    const auto move = parse_algebraic(word, dialect);
    if (!move || !fits_board(move->to_file, move->to_rank) || !fits_board(move->from_file, move->from_rank)) {
        return std::nullopt;
    }
    Written written{.form = move->form, .claimed = move->claimed};
    if (move->to_file == Algebraic::unsaid) return written;

    written.to = {move->to_file, move->to_rank - 1};
    if (move->piece != 0 && (written.role = role_of(move->piece)) == Role::none) return std::nullopt;
    if (move->promotion != 0 && (written.promotion = role_of(move->promotion)) == Role::none) return std::nullopt;
    if (move->piece == 0 && move->full_origin()) written.role = Role::none;

    if (move->from_rank != Algebraic::unsaid) written.origins &= rank_squares(move->from_rank - 1);
    if (move->from_file != Algebraic::unsaid) {
        written.origins &= file_squares(move->from_file);
    } else if (written.role == Role::pawn && (move->claimed & sign::capture) == 0) {
        written.origins &= file_squares(move->to_file);
    }
    return written;
}

}  // namespace movetext::games::chess
