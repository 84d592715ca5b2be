#include "query/language/moves.hpp"

#include <re2/re2.h>

#include "query/fields/mirror.hpp"
#include "query/fields/moment.hpp"

namespace movetext::query {
namespace {

std::string_view without_signs(std::string_view word) {
    return word.substr(0, word.find_last_not_of("+#") + 1);
}

/// Whether the field would spell the move so, which makes it enough to compare the texts.
bool is_own_spelling(const Field& field, const std::string& word, const games::Variant& variant) {
    static const RE2 short_move{R"(([A-Z]([a-l]|\d+)?x?|[a-l]x)?[a-l]\d+(=[A-Z])?|O-O(-O)?)"};
    static const RE2 two_squares{R"([a-l]\d+[a-l]\d+[a-z]?)"};
    return variant.has_attacks && !variant.forms.chinese_moves &&
           RE2::FullMatch(word, field.name() == "san" ? short_move : two_squares);
}

/// Leaves it to the rules to read the word, in the position before the move.
bool plays_last_move(const Subject& subject, const std::string& word) {
    games::Position& position = subject.walker->position();
    position.branch();
    const games::Played played = position.play(subject.mirrored ? mirrored_word(position.layout(), word) : word);
    position.rejoin();
    const bool claims_capture = word.find_first_of("x:") != std::string::npos;
    return played.legal() && played.code == subject.moment->ply->code() &&
           (!claims_capture || (played.made & games::sign::capture) != 0);
}

}  // namespace

tl::expected<Comparison, std::string> move_comparison(const Field& field, Operator op, std::string_view word,
                                                      const games::Variant& variant) {
    word = word.substr(0, word.find_last_not_of("!?") + 1);
    // In coordinates, a closing + promotes a piece.
    const std::string stem{field.name() == "san" ? without_signs(word) : word};
    const bool is_pass = stem == "--" || stem == "0000";
    if (stem.empty() || !(is_pass || variant.start()->is_move(stem)))
        return tl::unexpected<std::string>{"this is no move"};
    const bool by_text = is_own_spelling(field, stem, variant);
    const bool checks = stem.size() < word.size();
    const bool mates = word.ends_with('#');
    return [=](const Subject& subject) {
        const auto spelt = field.text(subject);
        if (!spelt) return false;
        const std::string_view own = field.name() == "san" ? without_signs(*spelt) : *spelt;
        const bool same =
            own == stem || (by_text ? own.substr(0, own.find('=')) == stem : plays_last_move(subject, stem));
        const bool signs_fit =
            mates ? spelt->ends_with('#') : !checks || (subject.moment->ply->signs() & games::sign::check) != 0;
        return (same && signs_fit) == (op == Operator::equal);
    };
}

}  // namespace movetext::query
