#include <algorithm>

#include "games/notation/letters.hpp"
#include "query/search/pattern.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

/// How many men of one kind a side must have.
struct Quota {
    char letter = 0;
    int least = 0;
    bool or_more = false;

    bool is_met_by(int count) const { return or_more ? count >= least : count == least; }
};

/// One for every kind of piece in the game.
using Army = std::vector<Quota>;

std::string letters_in_words(const games::Layout& layout) {
    std::vector<std::string> letters;
    letters.reserve(layout.pieces.size());
    for (const games::PieceKind& piece : layout.pieces) letters.emplace_back(1, piece.letter);
    return text::list_in_words(letters, "and");
}

tl::expected<Army, std::string> parse_army(const games::Layout& layout, std::string_view men) {
    Army army;
    for (const games::PieceKind& piece : layout.pieces) army.push_back({piece.letter});
    for (men = text::trim(men); !men.empty();) {
        const auto quota = std::find_if(army.begin(), army.end(),
                                        [&](const Quota& kind) { return kind.letter == text::to_upper(men[0]); });
        if (quota == army.end()) return tl::unexpected{"its pieces have the letters " + letters_in_words(layout)};
        const std::string_view after = men.substr(1, 1);
        const bool open = after == "*" || after == "+";
        quota->least += after == "*" ? 0 : 1;
        quota->or_more |= open;
        men.remove_prefix(open ? 2 : 1);
    }
    return army;
}

bool has_army(const games::Position& position, games::Side side, const Army& army) {
    return std::all_of(army.begin(), army.end(), [&](const Quota& quota) {
        return quota.is_met_by(position.cells_of(games::letter_for(side, quota.letter)).count());
    });
}

bool has_armies(std::string_view material, const Army& white, const Army& black) {
    const auto count = [&](std::size_t at) { return static_cast<unsigned char>(material[at]); };
    for (std::size_t kind = 0; kind < white.size(); ++kind) {
        if (!white[kind].is_met_by(count(2 * kind)) || !black[kind].is_met_by(count(2 * kind + 1))) return false;
    }
    return true;
}

Target target_of(const Army& one, const Army& other) {
    Target target{.material = [=](std::string_view material) {
        return has_armies(material, one, other) || has_armies(material, other, one);
    }};
    bool is_open = false;
    for (const Army* army : {&one, &other}) {
        for (const Quota& quota : *army) {
            target.fewest_men += quota.least;
            is_open |= quota.or_more;
        }
    }
    if (!is_open) target.most_men = target.fewest_men;
    return target;
}

}  // namespace

MadePattern material_search(const games::Variant& variant, std::string_view spec) {
    const auto sides = text::split(spec, spec.find('v') == std::string_view::npos ? 'V' : 'v');
    if (sides.size() != 2) return tl::unexpected<std::string>{"it needs one v between the sides, as in KRPvKR"};
    const auto layout = variant.start()->diagram().layout;
    const auto one = parse_army(*layout, sides[0]);
    const auto other = parse_army(*layout, sides[1]);
    if (!one || !other) return tl::unexpected{one ? other.error() : one.error()};

    const auto holds = [one = *one, other = *other](const Subject& subject) {
        const games::Position& position = subject.walker->position();
        const auto with = [&](games::Side side) {
            return has_army(position, side, one) && has_army(position, ~side, other);
        };
        return with(games::Side::white) || with(games::Side::black);
    };
    return Pattern::of_position(holds, target_of(*one, *other));
}

}  // namespace movetext::query
