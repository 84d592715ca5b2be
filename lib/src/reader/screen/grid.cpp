#include "reader/screen/grid.hpp"

#include <algorithm>
#include <bit>

#include "reader/checks/results.hpp"
#include "syntax/characters.hpp"
#include "syntax/comments.hpp"

namespace movetext::reader::screen {
namespace {

namespace chess = games::chess;
using chess::Role;
using record::Node;

constexpr std::size_t fixed_slots = 1 + lanes * most_depth;

chess::State state_of(const Board<std::uint64_t>& men, int half_move) {
    chess::State state{.castling = men[castling],
                       .half_move = half_move,
                       .quiet_plies = static_cast<std::uint16_t>(men[quiet_plies]),
                       .passed_files = static_cast<std::uint8_t>(men[en_passant] >> 16U | men[en_passant] >> 40U)};
    state.board.sides = {men[white_men], men[black_men]};
    state.board.roles = {(men[white_men] | men[black_men]) & ~(men[diagonal] | men[straight] | men[leaping]),
                         men[leaping] & ~men[diagonal],
                         men[diagonal] & ~men[straight],
                         men[straight] & ~men[diagonal],
                         men[diagonal] & men[straight] & ~men[leaping],
                         men[diagonal] & men[leaping]};
    return state;
}

/// True of most last positions, which then need no search for a move: a pawn that cannot be pinned can advance.
bool plainly_goes_on(const chess::State& state) {
    const chess::Board& board = state.board;
    const chess::Bitboard free = ~board.occupied();
    const chess::Bitboard pawns = board.men(state.turn(), Role::pawn) & ~reach(Role::queen, board.king(state.turn()));
    return state.known_unchecked && (pawns & (state.turn() == games::Side::white ? free >> 8U : free << 8U)) != 0;
}

void set_move(Cell played, bool shuffled, Node& node) {
    node.value = played & cell::code;
    node.signs = static_cast<games::Signs>(played >> cell::signs_at);
    node.hints = static_cast<games::Hints>((played >> cell::hints_at & 7U) | games::hint::known |
                                           (shuffled ? games::hint::shuffled : 0));
}

}  // namespace

Board<std::uint64_t> board_of(const chess::State& state) {
    const auto men = [&](Role role) { return state.board.men(role); };
    return {men(Role::bishop) | men(Role::queen) | men(Role::king),
            men(Role::rook) | men(Role::queen) | men(Role::king),
            men(Role::knight) | men(Role::king),
            state.board.sides[0],
            state.board.sides[1],
            state.castling,
            state.en_passant(),
            state.quiet_plies};
}

Grid::Grid(const Kernels& kernels, const ReadOptions& options)
    : kernels_{kernels}, options_{options}, slots_(fixed_slots, board_of(rules_[0].start())) {}

bool Grid::set_up(std::string_view fen, const games::Variant& variant) {
    constexpr std::size_t most_slots = std::size_t{1} << (64 - cell::slot_at);
    try {
        const auto [state, dropped] = rules_[variant.shuffled].set_up(fen, games::Rigour::strict);
        if (!dropped.empty() || slots_.size() == most_slots || state.quiet_plies >= variant.draws.automatic_quiet ||
            rules_[0].insufficient_material(state))
            return false;
        next_.slot = slots_.size();
        next_.half_move = state.half_move;
        next_.shuffled = state.shuffled;
        slots_.push_back(board_of(state));
        return true;
    } catch (const games::BadFen&) {
        return false;
    }
}

std::optional<Replay> Grid::read_words(std::string_view text, std::size_t at, const games::Variant& variant,
                                       std::string_view fen) {
    const std::size_t lowest = first_free_cell(heights_);
    next_ = {.lane = lowest % lanes,
             .row = lowest / lanes,
             .first_node = places_.empty() ? 0 : places_.back().first_node + places_.back().nodes,
             .shuffled = variant.shuffled};
    if (!fen.empty() && !set_up(fen, variant)) return std::nullopt;
    const auto make_room = [](auto& items, std::size_t size) {
        if (items.size() < size) items.resize(size + size / 4);
    };
    // A word has at least one byte, and a game is seldom the last of its text.
    const std::size_t room = 2 * std::min(most_words, text.size() - at) + 4;
    make_room(cells_, lanes * (next_.row + room));
    if (options_.keeps_notes()) make_room(nodes_, next_.first_node + room);

    const Words words = kernels_.find_words({.text = text,
                                             .at = at,
                                             .half_move = next_.half_move,
                                             .takes_numbers = !fen.empty(),
                                             .start_slot = next_.slot,
                                             .free_slots = 1 + next_.lane * most_depth,
                                             .column = &cell_at(next_.lane, next_.row),
                                             .nodes = options_.keeps_notes() ? &nodes_[next_.first_node] : nullptr},
                                            cache_, *scratch_);
    if (!words.plain) return std::nullopt;
    // A comment on the line of the result would belong to the game.
    const char after = syntax::byte_at(text, syntax::skip_blanks_in_line(text, words.result.end));
    if (after != '\0' && !text::is_line_end(after)) return std::nullopt;
    next_.rows = words.rows;
    next_.nodes = words.nodes;
    return Replay{.end = words.result.end,
                  .plies = words.plies,
                  .result = std::string{words.result.in(text)},
                  .result_span = words.result,
                  .sealed = true};
}

void Grid::queue() {
    cell_at(next_.lane, next_.row + next_.rows) = 0;
    heights_[next_.lane] += next_.rows + next_.rows % 2;
    places_.push_back(next_);
}

void Grid::play() {
    const std::size_t rows = std::ranges::max(heights_);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        for (std::size_t row = heights_[lane]; row < rows; ++row) cell_at(lane, row) = 0;
    }
    kernels_.play_lanes(cells_.data(), rows, slots_.data(), snapshots_, options_.nodes);
}

bool Grid::complete(std::size_t queued, record::Game& game) {
    const Place& place = places_[queued];
    const std::vector<Snapshot>& snapshots = snapshots_[place.lane];
    const Snapshot* const first = &snapshots[snapshots_seen_[place.lane]];
    while ((snapshots[snapshots_seen_[place.lane]++].written & cell::ends_game) == 0) continue;
    const Snapshot& last = snapshots[snapshots_seen_[place.lane] - 1];

    if ((last.so_far & cell::failed) != 0) return false;
    if ((last.so_far & cell::of(games::sign::drawish)) != 0 && may_hold_a_draw(place, game.variant->draws))
        return false;
    for (const Snapshot& snapshot : std::span{first, &last + 1}) {
        if (!settle_ending(place, snapshot, game)) return false;
    }
    if (options_.nodes) options_.notes ? fill_nodes(place, game) : fill_main_line(place, game);
    return true;
}

/// Whether the game may have been drawn by rule before its end, or by anything but its material at the end.
bool Grid::may_hold_a_draw(const Place& place, const games::DrawRules& rules) {
    constexpr Cell drawish = cell::of(games::sign::drawish);
    const Cell* const first = &cell_at(place.lane, place.row);
    const Cell* const last = first + (place.rows - 1) * lanes;
    const auto in_main_line = [](Cell move) { return move != 0 && (move & cell::in_variation) == 0; };
    const auto resets = [](Cell move) {
        return chess::unpack(move & cell::code).role == Role::pawn || (move & cell::of(games::sign::capture)) != 0;
    };
    for (const Cell* move = last + lanes; move != first;) {
        if ((*(move -= lanes) & (drawish | cell::in_variation)) != drawish) continue;
        if (resets(*move) && move != last) return true;
        // Back to the last capture or pawn move, the squares that were left or entered an odd number of times.
        std::array<std::uint64_t, 256> changes;
        std::array<std::uint8_t, 256> counts{};
        std::size_t quiet = changes[0] = 0;
        counts[0] = 1;
        for (; !in_main_line(*move) || !resets(*move); move -= lanes) {
            if (in_main_line(*move)) {
                const std::uint64_t now = changes[quiet] ^ 1ULL << (*move & 63) ^ 1ULL << (*move >> cell::to_at & 63);
                changes[++quiet] = now;
                if (quiet >= static_cast<std::size_t>(rules.automatic_quiet)) return true;
                if (++counts[now * 0x9E3779B97F4A7C15 >> 56U] >= rules.automatic_repetitions &&
                    std::count(changes.begin(), changes.begin() + quiet + 1, now) >= rules.automatic_repetitions)
                    return true;
            }
            if (move == first)
                return quiet + slots_[place.slot][quiet_plies] >= static_cast<std::size_t>(rules.automatic_quiet);
        }
        if (move != last && (*move & drawish) != 0) return true;
    }
    return false;
}

bool Grid::settle_ending(const Place& place, const Snapshot& snapshot, record::Game& game) {
    Cell& move = cell_at(place.lane, snapshot.row);
    const bool is_last = (snapshot.written & cell::ends_game) != 0;
    chess::State state = state_of(snapshot.board, is_last ? place.half_move + static_cast<int>(game.plies)
                                                          : static_cast<int>(snapshot.row + 1) % 2);
    state.shuffled = place.shuffled;
    state.known_unchecked = options_.nodes ? (move & cell::of(games::sign::check)) == 0 : !state.in_check();
    std::optional<games::Ending> ending = plainly_goes_on(state) ? std::nullopt : rules_[0].ending(state);
    const bool mates = ending && ending->winner;
    if (mates) move |= Cell{games::hint::mate} << cell::hints_at;
    if (!mates && (snapshot.written & cell::of(games::sign::mate)) != 0) return false;
    if (!is_last) return true;
    if (options_.last_fen) game.last_fen = rules_[game.variant->shuffled].fen(state);
    game.ending = std::move(ending);
    return !game.ending || !contradicts(game.result, *game.ending, *game.variant);
}

void Grid::fill_nodes(const Place& place, record::Game& game) {
    const std::span<Node> nodes{&nodes_[place.first_node], place.nodes};
    const Cell* const column = &cell_at(place.lane, place.row);
    bool may_be_empty = false;
    for (Node& node : nodes) {
        if (node.kind == Node::Kind::move) {
            set_move(column[node.value], place.shuffled, node);
        } else if (node.kind != Node::Kind::open) {
            node.value = std::exchange(node.signs, 0);
            may_be_empty |=
                node.kind == Node::Kind::comment &&
                (node.end < node.begin + 4 || static_cast<unsigned char>(game.source[node.begin + 2]) <= ' ');
        }
    }
    if (!may_be_empty) return static_cast<void>(game.nodes.insert(game.nodes.end(), nodes.begin(), nodes.end()));
    record::Builder builder{game.nodes};
    for (const Node& node : nodes) {
        if (node.kind == Node::Kind::close) {
            builder.close(node.span());
        } else if (node.kind != Node::Kind::comment || syntax::comment_node(game.source, node.span(), game)) {
            builder.add(node);
        }
    }
}

void Grid::fill_main_line(const Place& place, record::Game& game) {
    const auto fill = [&](auto& items, auto set) {
        const Cell* move = &cell_at(place.lane, place.row);
        for (auto& item : items) {
            for (; *move == 0 || (*move & cell::in_variation) != 0; move += lanes) game.lacks_variations |= *move != 0;
            set(*std::exchange(move, move + lanes), item);
        }
    };
    if (options_.codes) {
        static_assert(cell::signs_at == record::signs_at);
        constexpr Cell kept = cell::code | cell::of(record::coded_signs);
        game.codes.reserve(std::bit_ceil(game.plies));  // so that the next game in this memory seldom needs more
        game.codes.resize(game.plies);
        return fill(game.codes, [](Cell move, std::uint32_t& code) { code = move & kept; });
    }
    // Only the fields of a move change from game to game, and here they are in the cache.
    if (main_line_.size() < game.plies) main_line_.resize(game.plies);
    const std::span<Node> nodes{main_line_.data(), game.plies};
    fill(nodes, [shuffled = place.shuffled](Cell move, Node& node) { set_move(move, shuffled, node); });
    game.nodes.assign(nodes.begin(), nodes.end());
}

void Grid::clear() {
    heights_ = snapshots_seen_ = {};
    for (std::vector<Snapshot>& snapshots : snapshots_) snapshots.clear();
    slots_.resize(fixed_slots);
    places_.clear();
}

}  // namespace movetext::reader::screen
