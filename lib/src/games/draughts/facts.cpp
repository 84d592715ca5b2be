#include "games/draughts/facts.hpp"

namespace movetext::games::draughts {
namespace {

constexpr BoardFacts small_board{.files = 8, .ranks = 8, .rows = 3};

/// The same game under another name.
Facts renamed(Facts game, const char* name, std::string_view game_type, std::vector<std::string> tags) {
    game.name = name;
    game.game_type = game_type;
    game.tags = std::move(tags);
    return game;
}

Facts international() {
    return {.name = "international",
            .game_type = "20",
            .tags = {"International", "International draughts", "Draughts", "Polish"},
            .writing = {.win_points = 2},
            .draws = {.claim_quiet = 50},
            .lone_king = {{1, 2, false, 5}, {3, 3, false, 16}}};
}

Facts english() {
    return {.name = "english",
            .game_type = "21",
            .tags = {"English", "American", "American/English", "English draughts", "Checkers", "American checkers"},
            .board = small_board,
            .moves = {.kings = Kings::short_range, .men_capture_backwards = false, .precedence = {}},
            .first_mover = Side::black,
            .draws = {.claim_quiet = 80}};
}

Facts italian() {
    using enum Priority;
    return {.name = "italian",
            .game_type = "22",
            .tags = {"Italian", "Italian draughts"},
            .board = {.files = 8, .ranks = 8, .squares = Squares::without_a1, .rows = 3},
            .moves = {.kings = Kings::short_range,
                      .men_capture_backwards = false,
                      .men_capture_kings = false,
                      .precedence = {most_pieces, by_king, most_kings, earliest_king}},
            .draws = {.claim_quiet = 80}};
}

Facts pool() {
    return {.name = "pool",
            .game_type = "23",
            .tags = {"Pool", "Pool checkers", "American pool"},
            .board = small_board,
            .moves = {.precedence = {}},
            .first_mover = Side::black,
            .draws = {.claim_quiet = 60},
            .lone_king = {{3, 3, true, 13}}};
}

Facts pool_with_white_first() {
    Facts game = pool();
    game.game_type = white_first_pool;
    game.first_mover = Side::white;
    game.writing.algebraic = true;
    return game;
}

Facts spanish() {
    return {.name = "spanish",
            .game_type = "24",
            .tags = {"Spanish", "Spanish draughts"},
            .board =
                {.files = 8, .ranks = 8, .squares = Squares::without_a1, .numbering = Numbering::from_white, .rows = 3},
            .moves = {.men_capture_backwards = false, .precedence = {Priority::most_pieces, Priority::most_kings}},
            .draws = {.claim_quiet = 40}};
}

Facts russian() {
    return {.name = "russian",
            .game_type = "25",
            .tags = {"Russian", "Russian draughts", "Shashki"},
            .board = small_board,
            .moves = {.crowns_in_passing = true, .precedence = {}},
            .writing = {.algebraic = true, .capture_sign = ':'},
            .draws = {.claim_quiet = 30},
            .lone_king = {{1, 2, false, 5}, {3, 15, true, 15}}};
}

Facts brazilian() {
    return {.name = "brazilian",
            .game_type = "26",
            .tags = {"Brazilian", "Brazilian draughts", "Brasilian"},
            .board = small_board,
            .writing = {.algebraic = true},
            .draws = {.claim_quiet = 40}};
}

Facts canadian() {
    Facts game = renamed(international(), "canadian", "27", {"Canadian", "Canadian draughts"});
    game.board = {.files = 12, .ranks = 12, .rows = 5};
    return game;
}

Facts portuguese() {
    return renamed(spanish(), "portuguese", "28", {"Portuguese", "Portuguese draughts", "Portugese"});
}

Facts czech() {
    return {.name = "czech",
            .game_type = "29",
            .tags = {"Czech", "Czech draughts"},
            .board = small_board,
            .moves = {.men_capture_backwards = false, .precedence = {Priority::by_king}},
            .writing = {.algebraic = true}};
}

Facts turkish() {
    return {
        .name = "turkish",
        .game_type = "30",
        .tags = {"Turkish", "Turkish draughts"},
        .board =
            {.files = 8, .ranks = 8, .squares = Squares::all, .numbering = Numbering::none, .first_row = 1, .rows = 2},
        .moves = {.men_capture_backwards = false, .removes_at_once = true, .turns_back = false},
        .most_pieces = 16,
        .writing = {.algebraic = true}};
}

Facts thai() {
    return {.name = "thai",
            .game_type = "31",
            .tags = {"Thai", "Thai draughts", "Makhos"},
            .board = {.files = 8, .ranks = 8, .numbering = Numbering::from_white, .rows = 2},
            .moves = {.kings = Kings::landing_behind,
                      .men_capture_backwards = false,
                      .removes_at_once = true,
                      .precedence = {}},
            .first_mover = Side::black,
            .writing = {.capture_sign = '-'}};
}

Facts frisian() {
    return {.name = "frisian",
            .game_type = "40",
            .tags = {"Frisian", "Frisian draughts"},
            .moves = {.straight_captures = true,
                      .king_move_limit = 3,
                      .precedence = {Priority::most_value, Priority::by_king}},
            .most_pieces = 20,
            .lone_king = {{1, 1, true, 2}, {2, 2, true, 7}}};
}

Facts spantsiretti() {
    Facts game = renamed(russian(), "spantsiretti", "41", {"Spantsiretti"});
    game.board.files = 10;
    return game;
}

Facts breakthrough() {
    return {.name = "breakthrough",
            .game_type = "96",
            .tags = {"Breakthrough", "BRKTHRU"},
            .goal = Goal::first_king,
            .writing = {.win_points = 2},
            .draws = {.claim_repetitions = 0}};
}

Facts frysk() {
    Facts game = renamed(frisian(), "frysk", "97", {"Frysk!"});
    game.board.rows = 1;
    game.writing.win_points = 2;
    return game;
}

Facts antidraughts() {
    Facts game = renamed(international(), "antidraughts", "98", {"Antidraughts"});
    game.goal = Goal::no_move;
    return game;
}

}  // namespace

std::vector<Facts> all_facts() {
    std::vector<Facts> games;
    for (const auto game :
         {international, english, italian, pool, pool_with_white_first, spanish, russian, brazilian, canadian,
          portuguese, czech, turkish, thai, frisian, spantsiretti, breakthrough, frysk, antidraughts}) {
        games.push_back(game());
    }
    return games;
}

}  // namespace movetext::games::draughts
