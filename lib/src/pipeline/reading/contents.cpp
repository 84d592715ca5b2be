#include "pipeline/reading/contents.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace movetext::pipeline {
namespace {

void place_finding(record::Finding& finding, text::Place at) {
    finding.line = at.line;
    finding.column = at.column;
}

}  // namespace

void Contents::clear() {
    *this = {.games = std::move(games), .transcripts = std::move(transcripts), .exported = std::move(exported)};
}

record::Game& Contents::add_game() {
    if (games_added == games.size()) games.emplace_back();
    record::Game& game = games[games_added++];
    game.clear();
    game.number = game_count;
    return game;
}

void Contents::count_or_keep(Contents& other) {
    for (record::Game& game : other.added_games()) {
        const PassedGames one = PassedGames::like(game, game.number, 1, game.plies);
        if (!game.findings.empty() || !game.valid || !game.replayed) {
            std::swap(add_game(), game);
        } else if (passed.empty() || passed.back().inferred != one.inferred) {
            passed.push_back(one);
        } else {
            ++passed.back().count;
            passed.back().plies += one.plies;
        }
    }
    other.games_added = 0;
}

void Contents::find_places(std::string_view chunk_text, bool of_all_games) {
    text::PlaceFinder finder{chunk_text};
    for (record::Game& game : games) {
        if (!of_all_games && game.findings.empty()) continue;
        const auto offset =
            static_cast<std::size_t>((game.decoded ? game.original : game.source).data() - chunk_text.data());
        game.line = finder.at(offset).line;
        for (record::Finding& finding : game.findings)
            place_finding(finding, finder.at(offset + (game.decoded ? finding.original_span : finding.span).begin));
    }
    reach = finder.at(chunk_text.size());
    text::PlaceFinder remark_finder{chunk_text};
    for (record::Finding& remark : remarks) place_finding(remark, remark_finder.at(remark.span.begin));
}

void Contents::place(text::Place start, std::uint64_t games_before) {
    if (placed) return;
    const auto move = [&](record::Finding& finding) {
        place_finding(finding, has_lines ? start.then({finding.line, finding.column}) : text::Place{});
    };
    for (record::Game& game : games) {
        game.number += games_before;
        game.line = has_lines ? game.line + start.line - 1 : 1;
        std::for_each(game.findings.begin(), game.findings.end(), move);
        if (has_lines) continue;
        for (record::Finding& finding : game.findings)
            finding.message = fmt::format("game {}: {}", game.number, finding.message);
    }
    for (PassedGames& some : passed) some.number += games_before;
    std::for_each(remarks.begin(), remarks.end(), move);
}

}  // namespace movetext::pipeline
