#include "games/fairy/piece.hpp"

#include <algorithm>

namespace movetext::games::fairy {
namespace {

struct Method {
    Types Definition::*users;
    Types Prey::*prey;
    std::string_view piece_name;
};

constexpr std::array<Method, 6> methods{{
    {&Definition::by_withdrawal, &Prey::withdrawal, "withdrawer"},
    {&Definition::by_approach, &Prey::approach, "advancer"},
    {&Definition::by_custody, &Prey::custody, "pincer pawn"},
    {&Definition::by_leap, &Prey::leap, "long leaper"},
    {&Definition::by_locust, &Prey::locust, "locust"},
    {&Definition::by_coordination, &Prey::coordination, "coordinator"},
}};

std::string_view betza_of(const Definition& game, Type type) {
    const auto own = game.betza.find(type);
    return own == game.betza.end() ? named_types.at(type).betza : own->second;
}

/// Whether the type has one of a pawn's powers, which `types` lists.
bool acts_as_pawn(const BySide<Types>& types, Type type, Side side) {
    return type == type::pawn || holds(types[index(side)], type);
}

std::string in_words(std::string_view key) {
    std::string words;
    for (const char letter : key) {
        if (text::is_upper(letter)) words += ' ';
        words += text::to_lower(letter);
    }
    return words;
}

/// A custom piece has no name in the file, so it is called after what it does.
std::string piece_name(const Definition& game, Type type) {
    if (type < type::first_custom) return in_words(named_types[type].key);
    if (holds(game.promoting_types[0] | game.promoting_types[1], type)) return "pawn";
    if (holds(game.immobilizers, type)) return "immobiliser";
    if (holds(game.by_imitation, type)) return "chameleon";
    for (const Method& method : methods) {
        if (holds(game.*method.users, type)) return std::string{method.piece_name};
    }
    constexpr std::array<std::array<std::string_view, 2>, 5> well_known{
        {{"gQ", "grasshopper"}, {"NN", "nightrider"}, {"C", "camel"}, {"Z", "zebra"}, {"D", "dabbaba"}}};
    for (const auto& [betza, name] : well_known) {
        if (betza == betza_of(game, type)) return std::string{name};
    }
    return game.letters[type] + std::string{"-piece"};
}

SquareSet origins_of(const Gait& gait, const Definition& game, Type type, Side side) {
    if (gait.initial && type == type::pawn && gait.leap.ranks == 3) return game.triple_step_region[index(side)];
    if (gait.initial) return game.double_step ? game.double_step_region[index(side)] : SquareSet{};
    const bool soldier_sideways = type == type::soldier && gait.leap.ranks == 0;
    return soldier_sideways ? game.own_rank_and_beyond(side, game.soldier_promotion_rank) : SquareSet::all();
}

std::vector<Route> own_routes(const Definition& game, Type type, Side side) {
    std::vector<Route> routes;
    const std::vector<Gait> gaits = parse_betza(betza_of(game, type)).value();
    for (const Gait& gait : gaits) {
        Route route{gait, origins_of(gait, game, type, side)};
        if (side == Side::black) route.leap = -gait.leap;
        route.en_passant = acts_as_pawn(game.en_passant_types, type, side) && !gait.moves;
        if (gait.captures) route.prey.displacement = every_type;
        route.shoots = holds(game.by_rifle, type);
        for (const Method& method : methods) {
            if (holds(game.*method.users, type)) route.prey.*method.prey = every_type;
        }
        if (!gait.leap.orthogonal()) route.prey.custody = 0;
        if (!route.origins.empty()) routes.push_back(route);
    }
    // Where a plain move and a capture en passant reach the same square, the plain move is meant.
    std::stable_partition(routes.begin(), routes.end(), [](const Route& route) { return route.moves; });
    return routes;
}

/// Lets `routes` take men of the type `model` as that type would take.
void imitate(const Definition& game, Type model, Side side, std::vector<Route>& routes) {
    for (Route theirs : own_routes(game, model, side)) {
        for (Route& ours : routes) {
            if (ours.leap != theirs.leap || theirs.prey.indirect() == 0) continue;
            for (const Method& method : methods) ours.prey.*method.prey |= theirs.prey.*method.prey & only(model);
            const int landing = (theirs.prey.leap | theirs.prey.locust) != 0 ? 1 : 0;
            for (int leaps = theirs.range + landing + 1; leaps <= unlimited_range; ++leaps) {
                ours.spared[leaps] |= only(model);
            }
        }
        if (!theirs.captures) continue;
        theirs.moves = theirs.en_passant = false;
        theirs.prey = {.displacement = only(model)};
        routes.push_back(theirs);
    }
}

void chart(const Route& route, Square from, SquareSet board, Piece& piece) {
    // A jump lands one leap past the range, and an approach takes one leap past the landing.
    const int beyond = ((route.prey.leap | route.prey.locust) != 0 ? 1 : 0) + (route.prey.approach != 0 ? 1 : 0);
    const int range = route.hops ? unlimited_range : route.range + beyond;
    SquareSet line;
    Square square = shifted(from, route.leap);
    for (int leaps = 1; leaps <= range && board.has(square); ++leaps, square = shifted(square, route.leap)) {
        line.add(square);
    }
    piece.reach[from] |= line & piece.region;
    if (route.captures || beyond > 0) piece.sight[from] |= line;
    if (route.prey.withdrawal != 0) piece.sight[from].add(shifted(from, -route.leap));
}

}  // namespace

Piece make_piece(const Definition& game, SquareSet board, Type type, Side side) {
    Piece piece{.man = man_of(side, game.letters[type]),
                .type = type,
                .name = piece_name(game, type),
                .is_pawn = acts_as_pawn(game.promoting_types, type, side),
                .resets_clock = acts_as_pawn(game.clock_types, type, side),
                .freezes = holds(game.immobilizers, type) ? every_type : 0,
                .routes = own_routes(game, type, side),
                .region = board};
    if (const auto promoted = game.promoted_types.find(type); promoted != game.promoted_types.end() &&
                                                              type != type::king && promoted->second != type::king &&
                                                              game.letters[promoted->second] != 0) {
        piece.promotes_to = man_of(side, game.letters[promoted->second]);
    }
    if (holds(game.by_imitation, type)) {
        piece.freezes |= game.immobilizers;
        for (Type model = 0; model < type::count; ++model) {
            if (game.letters[model] != 0 && !holds(game.by_imitation, model)) imitate(game, model, side, piece.routes);
        }
    }
    const auto& confined = game.mobility[index(side)];
    if (const auto region = confined.find(type); region != confined.end() && !region->second.empty()) {
        piece.region = board & region->second;
    }
    for (const Route& route : piece.routes) {
        piece.prey.displacement |= route.prey.displacement;
        for (const Method& method : methods) piece.prey.*method.prey |= route.prey.*method.prey;
        for (const Square from : (route.origins & board)) chart(route, from, board, piece);
    }
    return piece;
}

}  // namespace movetext::games::fairy
