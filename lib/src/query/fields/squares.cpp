#include "query/fields/squares.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "games/chess/state.hpp"
#include "games/notation/letters.hpp"
#include "query/fields/mirror.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

using games::Cell;
using games::CellSet;
using games::Layout;

template <class Test>
CellSet cells_where(const Layout& layout, Test holds) {
    CellSet cells;
    for (Cell cell = 0; cell < layout.files * layout.ranks; ++cell) {
        if (holds(cell % layout.files, cell / layout.files)) cells.add(cell);
    }
    return cells;
}

bool is_dark(const Layout& layout, int file, int rank) {
    return ((file + rank) % 2 == 0) != (layout.surface == games::Surface::inverted);
}

/// The squares that are played on.
CellSet whole_board(const Layout& layout) {
    return cells_where(layout, [&](int file, int rank) {
        return layout.numbers.empty() || !layout.numbers[rank * layout.files + file].empty();
    });
}

std::optional<Cell> cell_named(const Layout& layout, std::string_view name) {
    for (Cell cell = 0; cell < layout.files * layout.ranks; ++cell) {
        const std::string coordinates =
            layout.file_labels[cell % layout.files] + layout.rank_labels[cell / layout.files];
        if (layout.name(cell) == name || coordinates == name) return cell;
    }
    return std::nullopt;
}

/// Between two numbered squares lie those with the numbers between; between any others, a rectangle.
tl::expected<CellSet, std::string> cells_in(const Layout& layout, std::string_view part) {
    if (part == "*") return whole_board(layout);
    if (part == "light" || part == "dark")
        return cells_where(layout, [&](int file, int rank) { return is_dark(layout, file, rank) == (part == "dark"); });
    const std::string_view first = part.substr(0, part.find('-'));
    const std::string_view last = first.size() < part.size() ? part.substr(first.size() + 1) : first;
    const auto one = cell_named(layout, first);
    const auto other = cell_named(layout, last);
    if (!one || !other) return tl::unexpected{fmt::format("the board has no square \"{}\"", one ? last : first)};
    const auto between = [](int a, int value, int b) { return std::min(a, b) <= value && value <= std::max(a, b); };
    const auto low = text::parse_count(first);
    const auto high = text::parse_count(last);
    return cells_where(layout, [&](int file, int rank) {
        if (low && high)
            return between(*low, text::parse_count(layout.name(rank * layout.files + file)).value_or(-1), *high);
        return between(*one % layout.files, file, *other % layout.files) &&
               between(*one / layout.files, rank, *other / layout.files);
    });
}

std::string_view without_brackets(std::string_view list) {
    return list.size() > 2 && list.starts_with('[') && list.ends_with(']') ? list.substr(1, list.size() - 2) : list;
}

char for_other_side(char letter) {
    return text::is_upper(letter) ? text::to_lower(letter) : text::to_upper(letter);
}

CellSet attacking(const Subject& subject, CellSet men, CellSet targets) {
    CellSet found;
    if (!men.any()) return found;
    for (const Cell target : targets) found |= subject.walker->position().attackers(target);
    return found & men;
}

CellSet attacked(const Subject& subject, CellSet men, CellSet targets) {
    CellSet found;
    if (!men.any()) return found;
    for (const Cell target : targets) {
        if ((subject.walker->position().attackers(target) & men).any()) found.add(target);
    }
    return found;
}

/// The squares that lie within so many files and ranks of one of the set, that one itself aside.
template <int files, int ranks_down, int ranks_up>
CellSet within(const Subject& subject, CellSet cells, CellSet /*unused*/) {
    const Layout& layout = subject.walker->position().layout();
    int down = ranks_down;
    int up = ranks_up;
    if (subject.mirrored) std::swap(down, up);
    CellSet found;
    for (const Cell cell : cells) {
        const int file = cell % layout.files;
        const int rank = cell / layout.files;
        for (int r = std::max(rank - down, 0); r <= std::min(rank + up, layout.ranks - 1); ++r) {
            for (int f = std::max(file - files, 0); f <= std::min(file + files, layout.files - 1); ++f) {
                const Cell near = r * layout.files + f;
                if (near != cell && (layout.numbers.empty() || !layout.numbers[near].empty())) found.add(near);
            }
        }
    }
    return found;
}

/// Fixed squares, as they are and mirrored.
struct Region {
    std::array<CellSet, 2> cells;

    CellSet operator()(const Subject& subject) const { return cells[subject.mirrored ? 1 : 0]; }
};

/// The men of some letters in a region. It is the commonest set, and so is worked out in one step.
struct MenIn {
    std::array<std::string, 2> letters;
    Region region;

    CellSet in(const games::Position& position, std::size_t view) const {
        CellSet cells;
        for (const char letter : letters[view]) cells |= position.cells_of(letter);
        return cells & region.cells[view];
    }
    CellSet operator()(const Subject& subject) const {
        return in(subject.walker->position(), subject.mirrored ? 1 : 0);
    }
};

/// Follows the men of some letters through a game of chess by the codes of its moves, far sooner than a board would.
class MenTracker {
public:
    MenTracker(const MenIn& men, std::size_t view, const games::Position& start)
        : at_start_{men.in(start, view).digest()} {
        for (const char letter : men.letters[view]) {
            const auto role = games::chess::role_of(text::to_upper(letter));
            regions_[index(games::side_of_letter(letter))][index(role)] = men.region.cells[view].digest();
        }
    }

    /// False only if there are never so many of them in their region.
    bool may_reach(int least, std::span<const games::MoveCode> line) const {
        namespace chess = games::chess;
        std::uint64_t men = at_start_;
        if (std::popcount(men) >= least) return true;
        std::size_t side = 1;
        for (const games::MoveCode code : line) {
            const auto& regions = regions_[side ^= 1U];
            const chess::Move move = chess::unpack(code);
            std::uint64_t left = move.from.bit() | move.to.bit();
            std::uint64_t arrived = move.to.bit() & regions[index(move.role)];
            if (!chess::is_plain(move)) [[unlikely]] {
                if (move.kind == chess::Move::Kind::pass) continue;
                left |= move.victim().bit();
                if (move.promotion != chess::Role::none) arrived = move.to.bit() & regions[index(move.promotion)];
                if (move.kind == chess::Move::Kind::castling) {
                    arrived = (move.castled_king().bit() & regions[index(chess::Role::king)]) |
                              (move.castled_rook().bit() & regions[index(chess::Role::rook)]);
                }
            }
            men = (men & ~left) | arrived;
            if (arrived != 0 && std::popcount(men) >= least) return true;
        }
        return false;
    }

private:
    std::uint64_t at_start_;
    std::array<std::array<std::uint64_t, 8>, 2> regions_{};  ///< by side and role; empty for other men
};

constexpr int to_the_edge = 100;

constexpr SetFunction set_function_table[] = {
    {"attackers", 2, attacking, true},
    {"attacked", 2, attacked, true},
    {"around", 1, within<1, 1, 1>},
    {"beside", 1, within<1, 0, 0>},
    {"above", 1, within<0, 0, to_the_edge>},
    {"below", 1, within<0, to_the_edge, 0>},
    {"both", 2, [](const Subject& /*subject*/, CellSet a, CellSet b) { return a & b; }},
    {"either", 2, [](const Subject& /*subject*/, CellSet a, CellSet b) { return a | b; }},
    {"without", 2, [](const Subject& /*subject*/, CellSet a, CellSet b) { return a - b; }},
};

}  // namespace

MadeSquares squares_of_men(const games::Variant& variant, std::string_view men) {
    const auto start = variant.start();
    const Layout& layout = start->layout();
    if (men == "any") return [all = whole_board(layout)](const Subject& /*subject*/) { return all; };
    if (men == "empty") {
        return [all = whole_board(layout)](const Subject& subject) {
            const games::Position& position = subject.walker->position();
            return all - position.cells_of(games::Side::white) - position.cells_of(games::Side::black);
        };
    }
    if (men == "white" || men == "black") {
        return [side = men == "white" ? games::Side::white : games::Side::black](const Subject& subject) {
            return subject.walker->position().cells_of(subject.mirrored ? ~side : side);
        };
    }
    std::array<std::string, 2> letters{std::string{without_brackets(men)}};
    std::erase(letters[0], ',');
    std::string known;
    for (const games::PieceKind& piece : layout.pieces) known.append({piece.letter, text::to_lower(piece.letter)});
    if (letters[0].empty() || letters[0].find_first_not_of(known) != std::string::npos ||
        (men.size() > 1 && !men.starts_with('[')))
        return tl::unexpected{
            fmt::format("before @ stands one of the letters {}, several in [ ], or white, black, empty or any", known)};
    for (const char letter : letters[0]) letters[1] += for_other_side(letter);
    return MenIn{letters, {{whole_board(layout), whole_board(layout)}}};
}

MadeSquares squares_of_region(const games::Variant& variant, std::string_view region) {
    if (region == "from" || region == "to") {
        return [origin = region == "from"](const Subject& subject) {
            const games::MoveDetails move = subject.walker->position().last_details();
            CellSet cells;
            if (const Cell cell = origin ? move.from : move.to; cell != games::no_cell) cells.add(cell);
            return cells;
        };
    }
    const auto start = variant.start();
    CellSet cells;
    for (const std::string_view part : text::split(without_brackets(region), ',')) {
        const auto more = cells_in(start->layout(), text::trim(part));
        if (!more) return tl::unexpected{more.error()};
        cells |= *more;
    }
    return Region{{cells, mirrored_cells(start->layout(), cells)}};
}

Squares intersection(Squares one, Squares other) {
    const auto* men = one.target<MenIn>();
    const auto* region = other.target<Region>();
    if (men != nullptr && region != nullptr)
        return MenIn{men->letters,
                     {{men->region.cells[0] & region->cells[0], men->region.cells[1] & region->cells[1]}}};
    return [one = std::move(one), other = std::move(other)](const Subject& subject) {
        const CellSet cells = one(subject);
        return cells.any() ? cells & other(subject) : cells;
    };
}

std::function<bool(const Subject&)> test_for_any(Squares squares) {
    const auto* men = squares.target<MenIn>();
    if (men == nullptr || men->letters[0].size() != 1 || men->region.cells[0].count() != 1)
        return [squares = std::move(squares)](const Subject& subject) { return squares(subject).any(); };
    return [letters = std::array{men->letters[0][0], men->letters[1][0]},
            cells = std::array{*men->region.cells[0], *men->region.cells[1]}](const Subject& subject) {
        const std::size_t view = subject.mirrored ? 1 : 0;
        return subject.walker->position().man_at(cells[view]) == letters[view];
    };
}

CodeTest test_of_moves(const Squares& squares, const games::Variant& variant, int least) {
    const auto* men = squares.target<MenIn>();
    if (men == nullptr || !variant.orthodox) return nullptr;
    const auto start = variant.start();
    return [least, views = std::array{MenTracker{*men, 0, *start}, MenTracker{*men, 1, *start}}](
               std::span<const games::MoveCode> line, bool mirrored) {
        return views[mirrored ? 1 : 0].may_reach(least, line);
    };
}

std::span<const SetFunction> set_functions() {
    return set_function_table;
}

}  // namespace movetext::query
