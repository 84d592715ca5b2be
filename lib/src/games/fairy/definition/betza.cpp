#include "games/fairy/definition/betza.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "text/unicode.hpp"

namespace movetext::games::fairy {
namespace {

struct Atom {
    char letter;
    int length;
    int width;
};

constexpr auto atoms = std::to_array<Atom>({{'W', 1, 0},
                                            {'F', 1, 1},
                                            {'D', 2, 0},
                                            {'N', 2, 1},
                                            {'A', 2, 2},
                                            {'H', 3, 0},
                                            {'C', 3, 1},
                                            {'L', 3, 1},
                                            {'Z', 3, 2},
                                            {'J', 3, 2},
                                            {'G', 3, 3}});

/// An atom's letter with its modifiers and range.
struct Term {
    std::string modes;
    std::string directions;
    char letter = 0;
    int range = 1;

    bool has(char mode) const { return modes.find(mode) != std::string::npos; }
};

constexpr bool among(std::string_view letters, char letter) {
    return letters.find(letter) != std::string_view::npos;
}

std::string atoms_of(char letter) {
    if (among("KQ", letter)) return "WF";
    if (letter == 'R') return "W";
    return {letter == 'B' ? 'F' : letter};
}

bool points(char direction, Offset unit) {
    if (unit.ranks != 0) return direction == 'v' || direction == (unit.ranks > 0 ? 'f' : 'b');
    return direction == 's' || direction == (unit.files > 0 ? 'r' : 'l');
}

/// Whether the direction letters choose the leap that goes mainly `along` and a little `across`. A pair such as `fs`
/// names the lesser direction and then the main one; `h` after a letter takes that whole half.
bool chooses(const Term& term, Offset along, Offset across) {
    const bool pairs_up = !among("WDHR", term.letter);
    std::string_view rest = term.directions;
    while (!rest.empty()) {
        const char first = rest[0];
        const bool paired = pairs_up && rest.size() > 1 &&
                            (rest[1] == first || rest[1] == 'h' || among("fbv", first) != among("fbv", rest[1]));
        const char second = paired ? rest[1] : first;
        rest.remove_prefix(paired ? 2 : 1);
        if (second == 'h' && (points(first, along) || points(first, across))) return true;
        if (points(second, along) && (first == second || points(first, across))) return true;
    }
    return term.directions.empty();
}

void add_gaits(const Term& term, const Atom& atom, std::vector<Gait>& gaits) {
    const bool both = !term.has('m') && !term.has('c') && !term.has('e');
    Gait gait{.range = term.has('g') ? 1 : term.range,
              .moves = both || term.has('m'),
              .captures = both || term.has('c'),
              .en_passant = term.has('e'),
              .initial = term.has('i'),
              .lame = term.has('n'),
              .hops = term.has('p') || term.has('g')};
    const auto first = static_cast<std::ptrdiff_t>(gaits.size());
    for (const Offset along : orthogonals) {
        for (const Offset across : {Offset{along.ranks, along.files}, -Offset{along.ranks, along.files}}) {
            gait.leap = {along.files * atom.length + across.files * atom.width,
                         along.ranks * atom.length + across.ranks * atom.width};
            const auto same = [&](const Gait& other) { return other.leap == gait.leap; };
            if (chooses(term, along, across) && std::none_of(gaits.begin() + first, gaits.end(), same)) {
                gaits.push_back(gait);
            }
        }
    }
}

tl::expected<Term, std::string> take_term(std::string_view& rest) {
    Term term;
    for (; !rest.empty() && text::is_lower(rest[0]); rest.remove_prefix(1)) {
        const char letter = rest[0];
        if (among("mcenipg", letter)) {
            term.modes += letter;
        } else if (among("fblrvs", letter) || (letter == 'h' && !term.directions.empty())) {
            term.directions += letter;
        } else {
            return tl::unexpected{fmt::format("the modifier '{}' is not supported there", letter)};
        }
    }
    if (rest.empty()) return tl::unexpected<std::string>{"the last modifiers are followed by no atom"};
    if (!text::is_upper(rest[0]))
        return tl::unexpected{fmt::format("'{}' is not a Betza atom", text::first_characters(rest, 1))};
    term.letter = rest[0];
    rest.remove_prefix(1);
    const bool doubled = rest.starts_with(term.letter);
    if (doubled) rest.remove_prefix(1);
    if (doubled || among("RBQ", term.letter)) term.range = unlimited_range;
    if (!rest.empty() && text::is_digit(rest[0])) {
        term.range = rest[0] == '0' ? unlimited_range : rest[0] - '0';
        rest.remove_prefix(1);
    } else if ((term.has('p') || term.has('g')) && term.range == 1) {
        return tl::unexpected<std::string>{"only a rider, such as R or NN, can hop"};
    }
    return term;
}

}  // namespace

tl::expected<std::vector<Gait>, std::string> parse_betza(std::string_view betza) {
    std::vector<Gait> gaits;
    while (!betza.empty()) {
        const auto term = take_term(betza);
        if (!term) return tl::unexpected{term.error()};
        for (const char letter : atoms_of(term->letter)) {
            const auto* atom = std::find_if(atoms.begin(), atoms.end(), [&](Atom a) { return a.letter == letter; });
            if (atom == atoms.end()) return tl::unexpected{fmt::format("'{}' is not a Betza atom", letter)};
            add_gaits(*term, *atom, gaits);
        }
    }
    return gaits;
}

}  // namespace movetext::games::fairy
