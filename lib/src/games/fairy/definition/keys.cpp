#include "games/fairy/definition/keys.hpp"

#include <algorithm>

#include "games/fairy/definition/betza.hpp"
#include "games/fairy/definition/values.hpp"

namespace movetext::games::fairy {
namespace {

template <class T>
struct Key {
    std::string_view name;
    T Definition::*member;
};

struct NumberKey {
    std::string_view name;
    int Definition::*member;
    int least;
    int most;
};

constexpr auto switch_keys = std::to_array<Key<bool>>({
    {"mandatoryPawnPromotion", &Definition::mandatory_promotion},
    {"immobilityIllegal", &Definition::immobility_illegal},
    {"doubleStep", &Definition::double_step},
    {"castling", &Definition::castling},
    {"chess960", &Definition::chess960},
    {"extinctionClaim", &Definition::extinction_claim},
    {"flagMove", &Definition::flag_move},
    {"mustCapture", &Definition::must_capture},
    {"checking", &Definition::checking},
    {"checkCounting", &Definition::check_counting},
    {"blastOnCapture", &Definition::blast_on_capture},
    {"pieceDrops", &Definition::piece_drops},
    {"capturesToHand", &Definition::captures_to_hand},
    {"flyingGeneral", &Definition::flying_general},
    {"immobilizedSuicide", &Definition::immobilized_suicide},
});

constexpr auto number_keys = std::to_array<NumberKey>({
    {"maxRank", &Definition::ranks, 1, most_ranks},
    {"castlingRank", &Definition::castling_rank, 1, most_ranks},
    {"soldierPromotionRank", &Definition::soldier_promotion_rank, 1, most_ranks},
    {"nMoveRule", &Definition::move_rule, 0, 10'000},
    {"nFoldRule", &Definition::fold_rule, 0, 10'000},
    {"extinctionPieceCount", &Definition::extinction_count, 0, square_count},
    {"extinctionOpponentPieceCount", &Definition::extinction_opponent_count, 0, square_count},
});

constexpr auto file_keys = std::to_array<Key<int>>({
    {"maxFile", &Definition::files},
    {"castlingKingsideFile", &Definition::kingside_file},
    {"castlingQueensideFile", &Definition::queenside_file},
});

constexpr auto outcome_keys = std::to_array<Key<Outcome>>({
    {"stalemateValue", &Definition::stalemate},
    {"checkmateValue", &Definition::checkmate},
    {"extinctionValue", &Definition::extinction},
});

constexpr auto types_keys = std::to_array<Key<Types>>({
    {"pawnTypes", &Definition::pawn_types},
    {"extinctionPieceTypes", &Definition::extinction_types},
    {"flagPiece", &Definition::flag_types},
    {"captureByWithdrawal", &Definition::by_withdrawal},
    {"captureByApproach", &Definition::by_approach},
    {"captureByCustody", &Definition::by_custody},
    {"captureByLeap", &Definition::by_leap},
    {"captureByLocust", &Definition::by_locust},
    {"captureByCoordination", &Definition::by_coordination},
    {"captureByRifle", &Definition::by_rifle},
    {"captureByImitation", &Definition::by_imitation},
    {"immobilizers", &Definition::immobilizers},
});

/// Each is followed by `White` or `Black`, or by neither for both.
constexpr auto region_keys = std::to_array<Key<BySide<SquareSet>>>({
    {"promotionRegion", &Definition::promotion_region},
    {"doubleStepRegion", &Definition::double_step_region},
    {"flagRegion", &Definition::flag_region},
});

/// These concern only an engine's play or a program's display.
constexpr std::array<std::string_view, 6> ignored_keys{"pieceToCharTable", "variantTemplate", "pocketSize",
                                                       "pieceValueMg",     "pieceValueEg",    "countingRule"};

constexpr BySide<std::string_view> side_words{"White", "Black"};

template <class Table>
const typename Table::value_type* find_key(const Table& table, std::string_view name) {
    for (const auto& key : table) {
        if (key.name == name) return &key;
    }
    return nullptr;
}

bool take_prefix(std::string_view& key, std::string_view prefix) {
    if (!key.starts_with(prefix)) return false;
    key.remove_prefix(prefix.size());
    return true;
}

std::optional<Type> type_named(std::string_view key) {
    if (take_prefix(key, "customPiece")) {
        const auto slot = static_cast<Type>(text::parse_count(key).value_or(0));
        if (slot == 0 || type::first_custom + slot > type::count) return std::nullopt;
        return type::first_custom + slot - 1;
    }
    for (Type type = 0; type < named_types.size(); ++type) {
        if (named_types[type].key == key) return type;
    }
    return std::nullopt;
}

void remove_type(Type type, Definition& game) {
    game.letters[type] = 0;
    game.betza.erase(type);
    for (Types& types : game.promotion_types) types &= ~only(type);
}

void bind_type(Type type, std::string_view value, Definition& game) {
    if (value == "-") return remove_type(type, game);
    const bool has_moves = value.size() > 1 && value[1] == ':';
    if (value.empty() || !text::is_letter(value[0]) || (value.size() > 1 && !has_moves)) {
        throw BadValue{"expected a letter, a letter with Betza moves such as g:gQ, or -"};
    }
    // The letter is bound even if the moves are wrong, so that its later uses are not reported too.
    if (const auto former = game.type_lettered(value[0]); former && *former != type) remove_type(*former, game);
    game.letters[type] = text::to_upper(value[0]);
    if (has_moves) {
        if (type != type::king && type < type::first_custom) {
            throw BadValue{"only the king and customPiece1 to customPiece25 take Betza moves"};
        }
        if (const auto gaits = parse_betza(value.substr(2)); !gaits) throw BadValue{gaits.error()};
        game.betza[type] = value.substr(2);
    } else if (type >= type::first_custom && !game.betza.contains(type)) {
        throw BadValue{"a custom piece needs Betza moves after its letter, as in g:gQ"};
    }
}

bool apply_plain(std::string_view name, std::string_view value, Definition& game) {
    if (const auto* flag = find_key(switch_keys, name)) {
        game.*flag->member = read_switch(value);
    } else if (const auto* number = find_key(number_keys, name)) {
        game.*number->member = read_number(value, number->least, number->most);
    } else if (const auto* file = find_key(file_keys, name)) {
        game.*file->member = read_file_number(value);
    } else if (const auto* types = find_key(types_keys, name)) {
        game.*types->member = read_types(value, game);
    } else if (name == "extinctionValue" && value == "none") {
        game.extinction = Outcome::none;
    } else if (const auto* outcome = find_key(outcome_keys, name)) {
        game.*outcome->member = read_outcome(value);
    } else if (name == "startFen") {
        game.start_fen = value;
    } else if (name == "enPassantRegion") {
        game.en_passant_region = read_region(value);
    } else if (name == "promotionLimit") {
        game.promotion_limits = read_limits(value, game);
    } else {
        return std::find(ignored_keys.begin(), ignored_keys.end(), name) != ignored_keys.end();
    }
    return true;
}

/// The spellings of older files.
bool apply_old(std::string_view name, std::string_view value, Side side, Definition& game) {
    if (name == "promotionRank") {
        game.promotion_region[index(side)] = game.own_rank_and_beyond(side, read_number(value, 1, game.ranks));
    } else if (name == "doubleStepRank") {
        game.double_step_region[index(side)] = SquareSet::rank(game.own_rank(side, read_number(value, 1, game.ranks)));
    } else if (name == (side == Side::white ? "whiteFlag" : "blackFlag")) {
        game.flag_region[index(side)] = read_region(value);
    } else {
        return false;
    }
    return true;
}

bool apply_for_side(std::string_view name, std::string_view value, Side side, Definition& game) {
    if (apply_old(name, value, side, game)) return true;
    const std::string_view word = side_words[index(side)];
    if (take_prefix(name, "mobilityRegion")) {
        if (!take_prefix(name, word) || name.empty()) return false;
        const auto type = type_named(text::to_lower(name[0]) + std::string{name.substr(1)});
        if (type) game.mobility[index(side)][*type] = read_region(value);
        return type.has_value();
    }
    if (name.ends_with(word)) name.remove_suffix(word.size());
    if (const auto* region = find_key(region_keys, name)) {
        (game.*region->member)[index(side)] = read_region(value);
    } else if (name == "promotionPieceTypes") {
        game.promotion_types[index(side)] = read_types(value, game);
    } else {
        return false;
    }
    return true;
}

void apply_setting(const Setting& setting, Definition& game) {
    if (const auto type = type_named(setting.key)) return bind_type(*type, setting.value, game);
    if (apply_plain(setting.key, setting.value, game)) return;
    const bool white = apply_for_side(setting.key, setting.value, Side::white, game);
    const bool black = apply_for_side(setting.key, setting.value, Side::black, game);
    if (!white && !black) throw BadValue{"this key is not supported"};
}

/// Lines may stand in any order: letters and the board's size come before what mentions them, and what is said of both
/// sides before what is said of one.
int stage_of(const Setting& setting) {
    if (setting.key == "maxRank" || type_named(setting.key)) return 0;
    return setting.key.ends_with(side_words[0]) || setting.key.ends_with(side_words[1]) ? 2 : 1;
}

}  // namespace

void apply_settings(const std::vector<Setting>& settings, Definition& game, std::vector<Mistake>& mistakes) {
    for (int stage = 0; stage <= 2; ++stage) {
        for (const Setting& setting : settings) {
            try {
                if (stage_of(setting) == stage) apply_setting(setting, game);
            } catch (const BadValue& bad) {
                mistakes.push_back({setting.line, setting.key, bad.what()});
            }
        }
    }
}

}  // namespace movetext::games::fairy
