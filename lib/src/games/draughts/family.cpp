#include <algorithm>
#include <initializer_list>

#include "games/draughts/rules.hpp"
#include "games/family.hpp"
#include "games/position.hpp"
#include "text/strings.hpp"

namespace movetext::games::draughts {
namespace {

// Looking ahead costs as much as replaying, so it stops early where a later candidate would catch a wrong guess.
constexpr std::size_t opening_bytes = 64;
constexpr std::size_t game_bytes = 4096;

/// The farthest squares that a record names.
struct Extent {
    int number = 0;
    int file = SquareName::no_file;
    int rank = 0;

    void add(SquareName name) {
        file = std::max(file, name.file);
        int& highest = name.algebraic() ? rank : number;
        highest = std::max(highest, name.number);
    }

    void add_fen(std::string_view fen) {
        for (const std::string_view field : text::split(fen, ':')) {
            std::string_view rest = text::trim(field);
            if (rest.empty() || (text::to_upper(rest[0]) != 'W' && text::to_upper(rest[0]) != 'B')) continue;
            rest.remove_prefix(1);
            while (!rest.empty()) {
                if (const auto name = rest[0] == 'K' ? std::nullopt : take_square(rest)) {
                    add(*name);
                } else {
                    rest.remove_prefix(1);
                }
            }
        }
    }

    /// Reads up to the next game's tags or a closing `*`, passing over comments.
    void add_moves(std::string_view rest, std::size_t most_bytes) {
        rest = rest.substr(0, most_bytes);
        while (!rest.empty() && rest[0] != '[' && rest[0] != '*') {
            const std::size_t end = rest[0] == '{' ? rest.find('}') : rest.find_first_of(" \t\r\n.(){!?", 1);
            const std::string_view word = rest.substr(0, end);
            if (word == "2-0" || word == "0-2" || word == "1-1") return;
            Extent widened = *this;
            if (each_square(word, [&](SquareName name) { widened.add(name); })) *this = widened;
            rest.remove_prefix(word.size());
            if (!rest.empty() && rest[0] != '{') rest.remove_prefix(1);
            rest = text::trim(rest);
        }
    }
};

bool is_draughts_fen(std::string_view fen) {
    fen = text::trim(fen);
    return !fen.empty() && std::string_view{"WBwb?"}.find(fen[0]) != std::string_view::npos &&
           text::trim(fen.substr(1)).starts_with(':');
}

/// Collects candidates by name, or by GameType where two share a name.
struct Shortlist {
    std::span<const Variant> variants;
    std::vector<const Variant*>& candidates;

    void add(std::initializer_list<std::string_view> names) const {
        for (const std::string_view name : names) {
            candidates.push_back(&*std::find_if(variants.begin(), variants.end(), [&](const Variant& variant) {
                return variant.name == name || variant.game_type == name;
            }));
        }
    }

    void add_algebraic(const Extent& extent) const {
        if (extent.rank > 8) add({"international", "frisian", "canadian"});
        if (extent.file >= 8) add({"spantsiretti"});
        add({"russian", "brazilian", "czech", white_first_pool, "turkish"});
        if (extent.file < 8) add({"spantsiretti"});
    }

    void add_for_set_up(const Clues& clues) const {
        Extent fen;
        fen.add_fen(clues.fen);
        Extent all = fen;
        const bool numeric = !clues.first_move.empty() && text::is_digit(clues.first_move[0]);
        all.add_moves(clues.rest, numeric && fen.number <= 32 ? game_bytes : opening_bytes);
        if (all.rank > 0 && all.number <= 32) return add_algebraic(all);
        // A wild number in a move is likelier a slip than a sign of the largest board, so that comes second.
        if (fen.number > 50) return add({"canadian"});
        if (all.number > 32) return add({"international", "frisian", "canadian"});
        add({"english", "international", "italian", "russian", "spanish", "pool"});
    }

    /// Only the front row can move first, and its numbers tell the games apart.
    void add_for_opening(int from) const {
        if (from >= 9 && from <= 12) return add({"english", "pool", "spanish"});
        if (from >= 21 && from <= 24) return add({"italian", "russian", "brazilian"});
        if (from >= 25 && from <= 28) return add({"international", "thai"});
        if (from >= 43 && from <= 48) return add({"canadian", "frysk"});
        if (from >= 49 && from <= 50) return add({"international", "frysk"});
        add({"international", "frisian"});
    }
};

void infer(std::span<const Variant> variants, const Clues& clues, std::vector<const Variant*>& candidates) {
    const Shortlist shortlist{variants, candidates};
    if (!clues.fen.empty()) {
        if (!is_draughts_fen(clues.fen)) return;
        shortlist.add_for_set_up(clues);
        // Without moves to bear it out, a second guess would only hide a fault in the FEN.
        if (clues.first_move.empty()) candidates.resize(1);
        return;
    }
    if (clues.first_move.empty() && clues.pdn_name) return shortlist.add({"international"});

    std::array<SquareName, 2> ends;
    int squares = 0;
    if (!each_square(clues.first_move, [&](SquareName name) { ends[std::min(squares++, 1)] = name; })) return;
    const auto [from, to] = ends;
    if (!from.algebraic()) return shortlist.add_for_opening(from.number);
    // No chess game opens from the third rank. A xiangqi soldier does, but that board has a ninth rank.
    if (squares != 2 || from.number != 3 || to.number != 4 || clues.red_tag) return;
    Extent extent;
    extent.add_moves(clues.rest, opening_bytes);
    if (from.file != to.file) return shortlist.add_algebraic(extent);
    if (extent.rank <= 8) shortlist.add({"turkish", "russian"});
}

/// The tag is `number[,colour,width,height,notation[,invert]]`.
const Variant* by_game_type(std::span<const Variant> variants, std::string_view tag) {
    const std::size_t comma = tag.find(',');
    std::string_view wanted = text::trim(tag.substr(0, comma));
    if (wanted == "99") wanted = "20";  // lidraughts' number for a game from a set-up position
    // The number decides, since real files get the other fields wrong. Only pool is played from either side.
    if (wanted == "23" && comma != std::string_view::npos) {
        const auto fields = text::split(tag, ',');
        const bool algebraic = fields.size() > 4 && text::trim(fields[4]).starts_with('A');
        if (text::trim(fields[1]) == "W" || algebraic) wanted = white_first_pool;
    }
    const auto found = std::find_if(variants.begin(), variants.end(),
                                    [&](const Variant& variant) { return variant.game_type == wanted; });
    return found == variants.end() ? nullptr : &*found;
}

Variant describe(const Facts& facts) {
    Variant variant{
        .name = facts.name,
        .family = "draughts",
        .tag = facts.tags.front(),
        .spellings = {facts.tags.begin() + 1, facts.tags.end()},
        .game_type = facts.game_type,
        .first_mover = facts.first_mover,
        .win_points = facts.writing.win_points,
        .checks_signs = false,
        .lists_captures = true,
        .named_by_game_type = true,
        .has_serial_jumps = true,
        .fen_opens_with_turn = true,
        .forms = pdn_forms,
        .draws = facts.draws,
        .notations = {{"numeric", notation::numeric}, {"algebraic", notation::algebraic}, {"full", notation::full}},
        .make_position = [facts](const Variant& self) { return start_position(self, facts); },
    };
    // Some sites, such as PlayStrategy, put whoever moves first on ranks 1 to 3.
    if (facts.first_mover == Side::black) {
        variant.notations.emplace_back("algebraic-black", notation::from_black);
        variant.dialects = {{"algebraic", "a1 in White's corner"}, {"algebraic-black", "a1 in Black's corner"}};
    }
    return variant;
}

}  // namespace

Family family() {
    Family games{.infer = infer, .by_game_type = by_game_type};
    for (const Facts& facts : all_facts()) games.variants.push_back(describe(facts));
    return games;
}

}  // namespace movetext::games::draughts
