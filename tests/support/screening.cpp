#include "support/screening.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "reader/screen/kernels.hpp"
#include "reader/screen/screen.hpp"
#include "record/walker.hpp"
#include "support/positions.hpp"
#include "syntax/gaps.hpp"

namespace movetext::test {
namespace {

using Games = std::vector<record::Game>;

/// Games go in small batches, so that lanes start and end in every way.
Games read_through(std::string_view text, reader::Screen& screen) {
    Games games;
    std::size_t finished = 0;
    for (std::size_t at = 0; (at = syntax::read_gap(text, at).next_game) < text.size();
         at += games.back().source.size()) {
        if (games.size() - finished > games.size() % 41)
            screen.finish(std::span{games}.subspan(std::exchange(finished, games.size())));
        screen.read(text.substr(at), games.emplace_back());
    }
    screen.finish(std::span{games}.subspan(finished));
    return games;
}

bool is_same(const record::Game& a, const record::Game& b) {
    const auto verdict = [](const record::Game& game) {
        return std::tuple{game.source,
                          game.variant,
                          game.naming,
                          game.dialect,
                          game.valid,
                          game.replayed,
                          game.has_board,
                          game.oversized,
                          game.closed,
                          game.sealed,
                          game.closing.begin,
                          game.closing.end,
                          game.plies,
                          game.start_fen,
                          game.result,
                          game.ending ? game.ending->name : "",
                          game.ending ? game.ending->winner : std::nullopt,
                          game.tags.size()};
    };
    const auto same_node = [](const record::Node& x, const record::Node& y) {
        return std::tie(x.begin, x.end, x.value, x.kind, x.signs, x.played) ==
               std::tie(y.begin, y.end, y.value, y.kind, y.signs, y.played);
    };
    const auto same_finding = [](const record::Finding& x, const record::Finding& y) {
        return x.code == y.code && x.span.begin == y.span.begin && x.message == y.message;
    };
    return verdict(a) == verdict(b) &&
           std::equal(a.nodes.begin(), a.nodes.end(), b.nodes.begin(), b.nodes.end(), same_node) &&
           std::equal(a.findings.begin(), a.findings.end(), b.findings.begin(), b.findings.end(), same_finding);
}

bool is_spelt_rightly(const record::Game& game) {
    static record::Walker walker;
    const auto is_right = [](const record::Ply& ply) {
        std::array<char, text::ShortText::room> room{};
        return ply.node->hints == 0 ||
               (walker.spellings(ply).standard.in(room.data()) == walker.spell() &&
                walker.spellings(ply).coordinates.in(room.data()) == walker.spell(games::Notation::coordinates));
    };
    return !game.has_board ||
           (walker.walk_tree(game, is_right) && (game.last_fen.empty() || game.last_fen == walker.position().fen()));
}

/// Of a game that was read without its notes.
bool has_main_line_of(const record::Game& whole, const record::Game& game) {
    const auto moves_of = [](const record::Game& one) {
        std::vector<std::pair<games::MoveCode, games::Signs>> moves;
        for (const record::Move move : one.main_line().moves()) moves.emplace_back(move.code(), move.signs());
        return moves;
    };
    return whole.valid == game.valid && whole.has_variations() == game.has_variations() &&
           moves_of(whole) == moves_of(game) && is_spelt_rightly(game);
}

bool has_codes_of(const record::Game& whole, const record::Game& game) {
    std::vector<std::uint32_t> codes;
    for (const record::Move move : whole.main_line().moves()) codes.push_back(record::with_signs(*move.node));
    return game.codes.empty() ? has_main_line_of(whole, game)
                              : game.codes == codes && whole.has_variations() == game.has_variations();
}

}  // namespace

Screening compare_screen(std::string_view text) {
    static const reader::ReadOptions options{.suggest = false, .last_fen = true};
    static const reader::ReadOptions verdicts_only{.suggest = false, .nodes = false};
    static const reader::ReadOptions moves_only{.suggest = false, .notes = false};
    static const reader::ReadOptions codes_only{.suggest = false, .notes = false, .codes = true};
    static reader::GameReader coder{catalog(), codes_only};
    static reader::GameReader follower{catalog(), moves_only};
    static reader::GameReader validator{catalog(), verdicts_only};
    static reader::GameReader reader{catalog(), options};
    reader::Screen off{reader, nullptr};
    const Games wanted = read_through(text, off);
    Screening screening{.games = wanted.size(), .accepted = wanted.size()};
    for (const reader::screen::Kernels& kernels : reader::screen::usable_kernels()) {
        reader::Screen screen{reader, &kernels, reader::Screen::Patience::endless};
        const Games found = read_through(text, screen);
        screening.accepted = std::min(screening.accepted, screen.accepted());
        if (const auto misspelt = std::ranges::find_if_not(found, is_spelt_rightly); misspelt != found.end())
            screening.difference = fmt::format("{} misspells a move of:\n{}", kernels.name, misspelt->source);
        reader::Screen validating{validator, &kernels, reader::Screen::Patience::endless};
        Games judged = read_through(text, validating);
        for (std::size_t at = 0; at < std::min(judged.size(), wanted.size()); ++at) judged[at].nodes = wanted[at].nodes;
        if (const auto odd = std::ranges::mismatch(wanted, judged, is_same).in1; odd != wanted.end())
            screening.difference = fmt::format("{} differs without nodes at:\n{}", kernels.name, odd->source);
        reader::Screen following{follower, &kernels, reader::Screen::Patience::endless};
        if (const auto odd = std::ranges::mismatch(wanted, read_through(text, following), has_main_line_of).in1;
            odd != wanted.end())
            screening.difference = fmt::format("{} differs without notes at:\n{}", kernels.name, odd->source);
        reader::Screen coding{coder, &kernels, reader::Screen::Patience::endless};
        if (const auto odd = std::ranges::mismatch(wanted, read_through(text, coding), has_codes_of).in1;
            odd != wanted.end())
            screening.difference = fmt::format("{} differs in its codes at:\n{}", kernels.name, odd->source);
        const auto [one, other] = std::mismatch(wanted.begin(), wanted.end(), found.begin(), found.end(), is_same);
        if (one == wanted.end() && other == found.end()) continue;
        screening.difference =
            fmt::format("{} differs at:\n{}", kernels.name, one != wanted.end() ? one->source : other->source);
    }
    return screening;
}

}  // namespace movetext::test
