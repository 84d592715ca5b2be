#include "tools/annotate/facts.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "games/material.hpp"
#include "record/builder.hpp"
#include "syntax/results.hpp"
#include "text/strings.hpp"
#include "tools/annotate/notes.hpp"
#include "tools/annotate/swings.hpp"

namespace movetext::annotate {
namespace {

std::string outcome_words(std::optional<games::Side> winner, const games::Variant& variant) {
    return winner ? variant.side_name(*winner) + " wins" : "Drawn";
}

std::string ending_sentence(const games::Ending& ending, const games::Variant& variant) {
    const std::string outcome = outcome_words(ending.winner, variant);
    if (!ending.scores.empty()) return fmt::format("{} on the count, {}.", outcome, ending.scores.front());
    return fmt::format("{} by {}.", outcome, ending.description);
}

/// What the rules say about going on from here; empty in most positions.
std::string ruling(const games::Position& position) {
    if (const auto ending = position.ending()) return ending_sentence(*ending, position.variant());
    if (const auto draw = position.automatic_draw()) return ending_sentence(*draw, position.variant());
    const auto claim = position.claimable_draw();
    return claim ? fmt::format("A draw can be claimed by {}.", *claim) : "";
}

std::optional<games::Side> recorded_winner(const record::Game& game) {
    const auto outcome = syntax::outcome_of(game.result);
    if (outcome == syntax::Outcome::first_wins) return game.variant->first_mover;
    if (outcome == syntax::Outcome::second_wins) return ~game.variant->first_mover;
    return std::nullopt;
}

/// For a game that the board did not decide. Unless its tags give a cause, the result says it all.
std::string result_sentence(const record::Game& game) {
    const auto winner = recorded_winner(game);
    if (!winner && syntax::outcome_of(game.result) != syntax::Outcome::draw) return "";
    const std::string outcome = outcome_words(winner, *game.variant);
    const std::string_view cause = game.tag("Termination").value_or("");
    const bool telling = cause.size() > 1 && !text::equal_ignoring_case(cause, "normal");
    return telling ? fmt::format("{} ({}).", outcome, cause) : "";
}

games::Side leader(int balance) {
    return balance > 0 ? games::Side::white : games::Side::black;
}

std::string material_sentence(int balance, const games::Variant& variant) {
    if (balance == 0) return "Material is level.";
    return fmt::format("{} is {} up in material.", variant.side_name(leader(balance)), std::abs(balance));
}

/// One pass through the main line. A ply counts the half-moves played, so 0 is the start.
struct Survey {
    std::vector<std::string> rulings;  ///< by ply
    std::vector<int> balances;         ///< likewise
    int notable = 0;
    bool decided = false;  ///< by the final position
    openings::Book::Found named;
};

Survey survey_of(const record::Game& game, const openings::Book& book, record::Walker& walker) {
    const auto named = book.classify(game, walker, has_authors_tag(game, "ECO") ? game.known_tag("ECO") : "");
    const games::Position& position = walker.start(game);
    const games::Diagram start = position.diagram();
    Survey survey{.rulings = {ruling(position)},
                  .balances = {games::material_balance(start)},
                  .notable = notable_material(*start.layout),
                  .named = named};
    walker.walk_on([&](const record::Ply& ply) {
        const bool jumped = walker.settle();
        survey.rulings.push_back(ruling(position));
        const bool changed = jumped || (ply.signs() & (games::sign::capture | games::sign::promotion)) != 0;
        survey.balances.push_back(changed ? games::material_balance(position.diagram()) : survey.balances.back());
    });
    survey.decided = position.ending() || position.automatic_draw();
    return survey;
}

/// By ply.
std::vector<std::string> sentences_of(const Survey& survey, const record::Game& game) {
    std::vector<std::string> sentences(survey.rulings.size());
    const auto say = [&](std::size_t ply, const std::string& sentence) {
        if (!sentence.empty()) sentences[ply] += sentence + " ";
    };
    if (survey.named.opening != nullptr) say(survey.named.move, survey.named.opening->title() + ".");
    const std::size_t last = sentences.size() - 1;
    for (const std::size_t ply : find_swings(survey.balances, survey.notable)) {
        const int balance = survey.balances[ply];
        // A capture on the last move may be half of an exchange, unless the other side gave up there.
        const bool resigned_to = !survey.decided && balance != 0 && recorded_winner(game) == leader(balance);
        if (ply < last || resigned_to) say(ply, material_sentence(balance, *game.variant));
    }
    for (std::size_t ply = 0; ply <= last; ++ply) {
        if (ply == 0 || survey.rulings[ply] != survey.rulings[ply - 1]) say(ply, survey.rulings[ply]);
    }
    if (!survey.decided && last > 0) say(last, result_sentence(game));
    return sentences;
}

void tag_opening(record::Game& game, const openings::Opening& opening) {
    set_own_tag(game, "ECO", opening.eco);
    // The book's variation may not be one of the opening that the author names.
    const bool named = has_authors_tag(game, "Opening");
    set_own_tag(game, "Opening", opening.name);
    set_own_tag(game, "Variation", named ? "" : opening.variation);
    set_own_tag(game, "SubVariation", named || has_authors_tag(game, "Variation") ? "" : opening.sub_variation);
}

}  // namespace

void add_facts(record::Game& game, const openings::Book& book, record::Walker& walker) {
    const Survey survey = survey_of(game, book, walker);
    const std::vector<std::string> sentences = sentences_of(survey, game);
    record::rewrite_notes(game, [&](std::size_t ply, std::vector<record::Node>& nodes) {
        MoveNotes notes{game, nodes};
        notes.remove(Voice::facts);
        if (sentences[ply].empty()) return;
        if (ply > 0) return notes.add(Voice::facts, sentences[ply]);
        nodes.push_back(game.make_node(record::Node::Kind::comment, note(Voice::facts, sentences[ply])));
    });
    set_own_tag(game, "PlyCount", std::to_string(game.plies));
    if (book.covers(*game.variant))
        tag_opening(game, survey.named.opening != nullptr ? *survey.named.opening : openings::Opening{});
}

}  // namespace movetext::annotate
