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
    {"mandatoryPiecePromotion", &Definition::mandatory_piece_promotion},
    {"stalematePieceCount", &Definition::stalemate_counts_men},
    {"shogiPawnDropMateIllegal", &Definition::pawn_drop_mate_loses},
    {"extinctionPseudoRoyal", &Definition::pseudo_royal},
    {"flagPieceBlockedWin", &Definition::flag_blocked_win},
    {"flagPieceSafe", &Definition::flag_safe},
    {"dropLoop", &Definition::drop_loop},
    {"dropChecks", &Definition::drop_checks},
    {"firstRankPawnDrops", &Definition::first_rank_pawn_drops},
    {"promotionZonePawnDrops", &Definition::promotion_zone_pawn_drops},
    {"flyingGeneral", &Definition::flying_general},
    {"immobilizedSuicide", &Definition::immobilized_suicide},
});

constexpr auto number_keys = std::to_array<NumberKey>({
    {"maxRank", &Definition::ranks, 1, most_ranks},
    {"castlingRank", &Definition::castling_rank, 1, most_ranks},
    {"soldierPromotionRank", &Definition::soldier_promotion_rank, 1, most_ranks},
    {"doubleStepRankMin", &Definition::first_double_step_rank, 1, most_ranks},
    {"flagPieceCount", &Definition::flag_count, 0, square_count},
    {"dropNoDoubledCount", &Definition::no_doubled_count, 0, most_ranks},
    {"nMoveRule", &Definition::move_rule, 0, 10'000},
    {"nFoldRule", &Definition::fold_rule, 0, 10'000},
    {"extinctionPieceCount", &Definition::extinction_count, 0, square_count},
    {"extinctionOpponentPieceCount", &Definition::extinction_opponent_count, 0, square_count},
});

constexpr auto file_keys = std::to_array<Key<int>>({
    {"maxFile", &Definition::files},
    {"castlingKingFile", &Definition::castling_king_file},
    {"castlingKingsideFile", &Definition::kingside_file},
    {"castlingQueensideFile", &Definition::queenside_file},
});

constexpr auto outcome_keys = std::to_array<Key<Outcome>>({
    {"stalemateValue", &Definition::stalemate},
    {"checkmateValue", &Definition::checkmate},
    {"nFoldValue", &Definition::fold_outcome},
    {"extinctionValue", &Definition::extinction},
});

constexpr auto types_keys = std::to_array<Key<Types>>({
    {"extinctionPieceTypes", &Definition::extinction_types},
    {"dropNoDoubled", &Definition::no_doubled_drops},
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
    {"tripleStepRegion", &Definition::triple_step_region},
    {"enPassantRegion", &Definition::en_passant_region},
    {"dropRegion", &Definition::drop_region},
    {"flagRegion", &Definition::flag_region},
});

/// Likewise.
constexpr auto sided_types_keys = std::to_array<Key<BySide<Types>>>({
    {"promotionPieceTypes", &Definition::promotion_types},
    {"promotionPawnTypes", &Definition::promoting_types},
    {"enPassantTypes", &Definition::en_passant_types},
    {"nMoveRuleTypes", &Definition::clock_types},
    {"castlingKingPiece", &Definition::castling_kings},
    {"castlingRookPieces", &Definition::castling_rooks},
    {"castlingRookPiece", &Definition::castling_rooks},
    {"flagPiece", &Definition::flag_types},
});

constexpr auto ignored_keys = std::to_array<std::string_view>(
    {"pieceToCharTable", "variantTemplate", "pocketSize", "pieceValueMg", "pieceValueEg", "nnueAlias"});

/// These say who wins if the players stop at a repetition. They forbid no move, and any result may end such a game.
constexpr auto repetition_switches =
    std::to_array<std::string_view>({"nFoldValueAbsolute", "perpetualCheckIllegal", "moveRepetitionIllegal"});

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
    game.synonyms.erase(type);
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
    game.synonyms.erase(type);
    if (has_moves) {
        if (type != type::king && type < type::first_custom) {
            throw BadValue{"only the king and customPiece1 to customPiece25 take Betza moves"};
        }
        if (const auto gaits = parse_betza(value.substr(2)); !gaits) throw BadValue{gaits.error()};
        game.betza[type] = value.substr(2);
        if (value.find('e', 2) == std::string_view::npos) return;
        for (Types& types : game.en_passant_types) types |= only(type);
    } else if (type == type::king) {
        game.betza.erase(type);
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
    } else if (name == "pawnTypes") {
        const Types pawns = read_types(value, game);
        game.promoting_types = game.en_passant_types = game.clock_types = {pawns, pawns};
    } else if (name == "promotionLimit") {
        if (value == "-") game.promotion_limits.clear();
        for (const auto& [type, count] : read_pairs(value, game, "a letter and a count, such as q:1"))
            game.promotion_limits[type] = read_number(count, 0, square_count);
    } else if (name == "promotedPieceType") {
        for (const auto& [type, promoted] : read_pairs(value, game, "two letters, such as p:g")) {
            game.promoted_types.erase(type);
            if (promoted != "-") game.promoted_types[type] = read_type(promoted, game);
        }
    } else if (name == "pieceSynonyms") {
        for (const auto& [type, letter] : read_pairs(value, game, "two letters, such as n:h"))
            game.synonyms[type] = read_letter(letter);
    } else if (name == "countingRule") {
        game.counting_rule = value != "none";
    } else if (std::find(repetition_switches.begin(), repetition_switches.end(), name) != repetition_switches.end()) {
        read_switch(value);
    } else {
        return is_ignored_key(name);
    }
    return true;
}

/// The spellings of older files.
bool apply_old(std::string_view name, std::string_view value, Side side, Definition& game) {
    if (name == "promotionRank") {
        game.promotion_region[index(side)] = game.own_rank_and_beyond(side, read_number(value, 1, game.ranks));
    } else if (name == "doubleStepRank") {
        game.double_step_region[index(side)] = game.own_rank_and_beyond(side, game.first_double_step_rank) -
                                               game.own_rank_and_beyond(side, read_number(value, 1, game.ranks) + 1);
    } else if (name == (side == Side::white ? "whiteFlag" : "blackFlag")) {
        game.flag_region[index(side)] = read_region(value);
    } else if (name == (side == Side::white ? "whiteDropRegion" : "blackDropRegion")) {
        game.drop_region[index(side)] = read_region(value);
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
    } else if (const auto* types = find_key(sided_types_keys, name)) {
        (game.*types->member)[index(side)] = read_types(value, game);
    } else {
        return false;
    }
    return true;
}

void apply_setting(const Setting& setting, Definition& game) {
    if (const auto type = type_named(setting.key)) return bind_type(*type, setting.value, game);
    if (apply_plain(setting.key, setting.value, game)) {
        // The old keys give a range of ranks, whose upper end is rank 2 unless doubleStepRank follows.
        if (setting.key == "doubleStepRankMin") apply_setting({setting.line, "doubleStepRank", "2"}, game);
        return;
    }
    const bool white = apply_for_side(setting.key, setting.value, Side::white, game);
    const bool black = apply_for_side(setting.key, setting.value, Side::black, game);
    if (!white && !black) throw BadValue{"this key is not supported"};
}

/// Lines may stand in any order, and are applied in the order that Fairy-Stockfish has. The board's size and the
/// letters come before what mentions them, a key that sets several things before those that set one, and what is said
/// of both sides before what is said of one.
std::size_t stage_of(const Setting& setting) {
    constexpr Type pieces = type::count + type::pawn;
    // Of two pieces that ask for one letter, the later keeps it: pawn to queen, then the others, and the king last.
    if (const auto type = type_named(setting.key))
        return *type == type::king ? pieces : *type <= type::pawn ? type::pawn - *type : *type;
    if (setting.key == "maxRank") return 0;
    if (setting.key == "pawnTypes" || setting.key == "doubleStepRankMin") return pieces + 1;
    if (setting.key == "promotionRank" || setting.key == "doubleStepRank") return pieces + 2;
    return pieces + (setting.key.ends_with(side_words[0]) || setting.key.ends_with(side_words[1]) ? 4 : 3);
}

}  // namespace

bool is_ignored_key(std::string_view key) {
    return std::find(ignored_keys.begin(), ignored_keys.end(), key) != ignored_keys.end();
}

void apply_settings(std::vector<Setting> settings, Definition& game, std::vector<Mistake>& mistakes) {
    std::stable_sort(settings.begin(), settings.end(),
                     [](const Setting& a, const Setting& b) { return stage_of(a) < stage_of(b); });
    game.first_double_step_rank = Definition{}.first_double_step_rank;
    for (const Setting& setting : settings) {
        try {
            apply_setting(setting, game);
        } catch (const BadValue& bad) {
            mistakes.push_back({setting.line, setting.key, bad.what()});
        }
    }
}

}  // namespace movetext::games::fairy
