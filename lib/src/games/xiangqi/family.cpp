#include <algorithm>

#include "games/family.hpp"
#include "games/ruled_position.hpp"
#include "games/xiangqi/rules.hpp"
#include "games/xiangqi/san_parse.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

/// Ten ranks, the first of them nine points wide.
bool has_xiangqi_size(std::string_view fen) {
    int width = 0;
    for (const char mark : fen.substr(0, fen.find('/'))) width += text::is_digit(mark) ? mark - '0' : 1;
    return width == file_count && std::count(fen.begin(), fen.end(), '/') == rank_count - 1;
}

/// Whether the moves name a point on rank 0 or 9 before the first comment or tag.
bool names_outer_rank(std::string_view rest) {
    constexpr std::size_t opening_size = 200;
    rest = rest.substr(0, opening_size);
    rest = rest.substr(0, rest.find_first_of("[{;*"));
    return std::adjacent_find(rest.begin(), rest.end(), [](char file, char rank) {
               return text::to_lower(file) >= 'a' && text::to_lower(file) <= 'i' && (rank == '0' || rank == '9');
           }) != rest.end();
}

bool is_xiangqi(const Clues& clues) {
    if (clues.red_tag) return true;
    if (!clues.fen.empty()) return has_xiangqi_size(text::trim(clues.fen));
    Written move;
    if (clues.first_move.size() < 4 || !parse_move(clues.first_move, 0, move)) return false;
    if (move.heading != Heading::to_point) return true;
    if (move.kind) return false;
    // Of the coordinates that open a game of chess, only a cannon's b2 and h2 mean something here.
    const bool from_cannon = move.from_rank == 2 && (move.from_file == 1 || move.from_file == 7);
    if (from_cannon && rank_of(move.to) == 2) return true;
    return (from_cannon || move.from_rank == 0 || move.from_rank == 3) && names_outer_rank(clues.rest);
}

void infer(std::span<const Variant> variants, const Clues& clues, std::vector<const Variant*>& candidates) {
    if (is_xiangqi(clues)) candidates.push_back(&variants.front());
}

}  // namespace

Family family() {
    Variant xiangqi{
        .name = "xiangqi",
        .family = "xiangqi",
        .tag = "Xiangqi",
        .spellings = {"Chinese Chess", "象棋", "中国象棋", "中國象棋"},
        .game_type = "1",
        .engine_name = "xiangqi",
        .side_names = {"Red", "Black"},
        .has_attacks = true,
        .forms = {.algebraic_moves = false, .chinese_moves = true},
        // Whether a repetition draws or loses turns on checks and chases, which only an arbiter can judge.
        .draws = {.claim_quiet = 120, .claim_repetitions = 0},
        .notations = {{"wxf", notation::wxf},
                      {"iccs", notation::iccs},
                      {"chinese", notation::chinese},
                      {"traditional", notation::traditional},
                      {"algebraic", notation::algebraic},
                      {"algebraic-1-10", notation::algebraic_from_one}},
        .dialects = {{"algebraic", "ranks from 0 to 9"}, {"algebraic-1-10", "ranks from 1 to 10"}},
        .make_position = [](const Variant& variant) { return make_position<Xiangqi>(variant); },
    };
    return {.variants = {std::move(xiangqi)}, .infer = infer};
}

}  // namespace movetext::games::xiangqi
