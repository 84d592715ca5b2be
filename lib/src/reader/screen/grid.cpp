#include "reader/screen/grid.hpp"

#include <algorithm>
#include <bit>

#include "reader/checks/results.hpp"
#include "syntax/characters.hpp"
#include "syntax/comments.hpp"

namespace movetext::reader::screen {
namespace {

namespace chess = games::chess;
using record::Node;

/// Asks the grammar about each comment, and drops the empty ones.
bool review_comments(std::string_view text, std::span<Node>& nodes, record::Game& game) {
    std::size_t kept = 0;
    for (const Node& node : nodes) {
        if (node.kind == Node::Kind::comment) {
            const syntax::Comment comment = syntax::read_comment(text, node.begin);
            if (!comment.closed || comment.end != node.end) return false;
            if (!syntax::comment_node(text, node.span(), game)) continue;
        }
        nodes[kept++] = node;
    }
    nodes = nodes.first(kept);
    return true;
}

/// Whether the game may have been drawn by rule before its end, or by anything but its material at the end.
bool may_hold_a_draw(const record::Game& game) {
    const games::DrawRules& rules = game.variant->draws;
    // For each position since the last capture or pawn move, the squares that were left or entered an odd number of
    // times.
    std::array<std::uint64_t, 256> changes;
    changes[0] = 0;
    std::size_t quiet = 0;
    const auto is_move = [](const Node& node) { return node.kind == Node::Kind::move; };
    const auto is_reset = [&](const Node& node) {
        return is_move(node) &&
               (chess::unpack(node.value).role == chess::Role::pawn || (node.signs & games::sign::capture) != 0);
    };
    auto from = std::ranges::find_if(game.nodes, [](const Node& node) { return node.signs & games::sign::drawish; });
    while (from != game.nodes.begin() && !is_reset(*from)) --from;
    const Node& last = *std::find_if(game.nodes.rbegin(), game.nodes.rend(), is_move);
    for (const Node& node : std::span{from, game.nodes.end()}) {
        if (!is_move(node)) continue;
        const chess::Move move = chess::unpack(node.value);
        const bool resets = is_reset(node);
        const std::uint64_t now = resets ? 0 : changes[quiet] ^ move.from.bit() ^ move.to.bit();
        quiet = resets ? 0 : quiet + 1;
        changes[quiet] = now;
        if ((node.signs & games::sign::drawish) == 0) continue;
        if (resets ? &node != &last : quiet >= static_cast<std::size_t>(rules.automatic_quiet)) return true;
        if (std::count(changes.begin(), changes.begin() + static_cast<std::ptrdiff_t>(quiet) + 1, now) >=
            rules.automatic_repetitions)
            return true;
    }
    return false;
}

}  // namespace

Column Grid::column(const Place& place) const {
    return Column{grid_.data() + place.lane, kernels_.lanes}.below(place.row);
}

std::optional<Replay> Grid::read_words(std::string_view text, std::size_t at, record::Game& game) {
    const auto* const lowest =
        std::min_element(heights_.begin(), heights_.begin() + static_cast<std::ptrdiff_t>(kernels_.lanes));
    next_ = {.lane = static_cast<std::size_t>(lowest - heights_.begin()), .row = *lowest};
    if (const std::size_t cells = 2 * kernels_.lanes * (next_.row + most_words + 2); grid_.size() < cells)
        grid_.resize(cells + cells / 4);

    const Words words = kernels_.find_words(text, at, cache_, column(next_), nodes_.data());
    if (!words.plain || words.plies == 0) return std::nullopt;
    // A comment on the line of the result would belong to the game.
    const char after = syntax::byte_at(text, syntax::skip_blanks_in_line(text, words.result.end));
    if (after != '\0' && !text::is_line_end(after)) return std::nullopt;
    std::span<Node> nodes{nodes_.data(), words.nodes};
    if (words.odd_comments && !review_comments(text, nodes, game)) return std::nullopt;

    game.nodes.insert(game.nodes.end(), nodes.begin(), nodes.end());
    next_.plies = words.plies;
    return Replay{.end = words.result.end,
                  .plies = words.plies,
                  .result = std::string{words.result.in(text)},
                  .result_span = words.result,
                  .sealed = true};
}

void Grid::queue() {
    column(next_).meaning() |= meaning::opens_game;
    meaning::Bits& last = column(next_).below(next_.plies - 1).meaning();
    last = (last | meaning::closes_game) & ~meaning::verbatim;  // its check may be mate
    heights_[next_.lane] += next_.plies + next_.plies % 2;
    next_.turn = turns_[next_.lane]++;
    places_.push_back(next_);
}

void Grid::play() {
    kernels_.play_lanes(grid_.data(), *std::max_element(heights_.begin(), heights_.end()), lasts_);
}

bool Grid::complete(std::size_t queued, record::Game& game) const {
    const Place& place = places_[queued];
    Column cell = column(place);
    meaning::Bits earlier = 0;
    meaning::Bits last = 0;
    for (Node& node : game.nodes) {
        if (node.kind != Node::Kind::move) continue;
        earlier |= std::exchange(last, cell.meaning());
        node.value = static_cast<games::MoveCode>(last & meaning::value) |
                     static_cast<unsigned>(std::countr_zero(cell.origins() | 1ULL << 63U));
        node.signs = static_cast<games::Signs>(last >> meaning::signs_at);
        node.verbatim = (last & meaning::verbatim) != 0;
        cell = cell.below();
    }
    if (((earlier | last) & meaning::failed) != 0 || (earlier & meaning::claims_mate) != 0) return false;
    if (((earlier | last) >> meaning::signs_at & games::sign::drawish) != 0 && may_hold_a_draw(game)) return false;
    return settle_ending(lasts_[place.lane][place.turn], last, game);
}

bool Grid::settle_ending(const LastPosition& last, meaning::Bits last_move, record::Game& game) const {
    const auto [diagonal, straight, leaping] = last.men;
    const chess::Bitboard occupied = last.sides[0] | last.sides[1];
    // Whoever may castle also has a plain move of the king, so the rights do not matter here.
    chess::State state{.half_move = static_cast<std::int32_t>(game.plies)};
    state.board.roles = {occupied & ~(diagonal | straight | leaping),
                         leaping & ~diagonal,
                         diagonal & ~straight,
                         straight & ~diagonal,
                         diagonal & straight & ~leaping,
                         diagonal & leaping};
    state.board.sides = last.sides;
    state.passed_files = static_cast<std::uint8_t>(last.en_passant >> 16U | last.en_passant >> 40U);
    state.known_unchecked = (last_move >> meaning::signs_at & games::sign::check) == 0;

    game.ending = rules_.ending(state);
    if ((last_move & meaning::claims_mate) != 0 && !(game.ending && game.ending->winner)) return false;
    return !game.ending || !contradicts(game.result, *game.ending, *game.variant);
}

void Grid::clear() {
    heights_ = turns_ = {};
    for (std::vector<LastPosition>& lasts : lasts_) lasts.clear();
    places_.clear();
}

}  // namespace movetext::reader::screen
