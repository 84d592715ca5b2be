#include "games/fairy/threats.hpp"

#include <doctest/doctest.h>

#include <random>

#include "games/fairy/definition/built_in.hpp"
#include "games/fairy/definition/known_games.hpp"
#include "games/fairy/movegen.hpp"

using namespace movetext::games;
using namespace movetext::games::fairy;

namespace {

Rulebook rulebook_of(std::string_view ini) {
    KnownGames known;
    known.add_built_in(fairy_games_ini);
    Section section = read_sections(ini).front();
    const Definition definition = known.derive(section);
    REQUIRE(section.mistakes.empty());
    return Rulebook{definition};
}

State scattered_men(const Rulebook& book, std::mt19937& random) {
    State state;
    const auto place = [&](Man man) {
        Square square = nowhere;
        while (!(book.board() - state.occupied()).has(square)) square = static_cast<Square>(random() % square_count);
        state.put(square, man);
        return square;
    };
    for (const Side side : {Side::white, Side::black}) {
        const auto men = book.men(side);
        state.kings[index(side)] = place(men.front());
        for (int i = 0; i < 6; ++i) place(men[1 + random() % (men.size() - 1)]);
    }
    return state;
}

bool any_move_removes_the_king(const Rulebook& book, const State& state) {
    for (const Square from : state.men_of(Side::black)) {
        for (const Square to : book.board() - SquareSet::of(from)) {
            const Attempt attempt = attempt_move(book, state, from, to);
            if (attempt.possible() && attempt.move.removed.has(state.king(Side::white))) return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("a king is in check exactly when some enemy move would remove him") {
    std::mt19937 random{1962};
    for (const char* ini : {
             "[game:ultima]",
             "[game:ultima]\ncaptureByApproach = w\ncaptureByLocust = c\ncaptureByCustody = pk\ncaptureByLeap = lk",
             "[game]\nking = k\ncustomPiece1 = a:mNN\ncustomPiece2 = b:mF2\ncustomPiece3 = c:gQ\ncustomPiece4 = d:nN\n"
             "cannon = e\ncustomPiece5 = x:mK\ncaptureByLeap = a\ncaptureByLocust = b\ncaptureByWithdrawal = cd\n"
             "captureByApproach = bc\ncaptureByRifle = e\ncaptureByImitation = x",
         }) {
        const Rulebook book = rulebook_of(ini);
        int checks = 0;
        for (int round = 0; round < 1500; ++round) {
            const State state = scattered_men(book, random);
            const bool expected = any_move_removes_the_king(book, state);
            REQUIRE(is_in_check(book, state, Side::white) == expected);
            checks += expected ? 1 : 0;
        }
        CHECK(checks > 100);
    }
}
