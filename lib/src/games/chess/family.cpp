#include "games/family.hpp"
#include "games/chess/san_write.hpp"
#include "games/chess/standard.hpp"
#include "games/ruled_position.hpp"

namespace movetext::games::chess {

Variant orthodox_variant() {
    Variant variant{
        .family = "chess",
        .has_attacks = true,
        .draws = {.claim_quiet = 100, .claim_repetitions = 3, .automatic_quiet = 150, .automatic_repetitions = 5},
        .notations = notations(),
        .dialects = language_dialects()};
    variant.dialects.push_back({"descriptive", "English descriptive notation", true});
    return variant;
}

Family family() {
    Variant standard = orthodox_variant();
    standard.engine_name = "chess";
    standard.make_position = [](const Variant& variant) { return make_position<Standard>(variant, variant.shuffled); };

    standard.orthodox = true;
    standard.spellings_of = spellings_of;
    Variant shuffled = standard;
    shuffled.name = "chess960";
    shuffled.tag = "Chess960";
    shuffled.spellings = {"fischerandom", "Fischer Random", "wild/fr", "Freestyle", "FRC", "960"};
    shuffled.shuffled = true;

    standard.name = "chess";
    standard.is_default = true;
    standard.tag = "Standard";
    standard.game_type = "0";
    standard.spellings = {"From Position", "normal", "classical", "regular", "odds",   "wild/2",
                          "wild/3",        "wild/4", "wild/5",    "wild/8",  "wild/8a"};
    return {.variants = {std::move(standard), std::move(shuffled)}};
}

}  // namespace movetext::games::chess
