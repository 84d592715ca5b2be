#include <doctest/doctest.h>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <random>

#include "io/documents.hpp"
#include "reader/screen/kernels.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "support/screening.hpp"
#include "text/strings.hpp"

using namespace movetext;

namespace {

const bool has_lanes = !reader::screen::usable_kernels().empty();
const bool deep = std::getenv("MOVETEXT_DEEP") != nullptr;

bool accepts(const std::string& movetext, const std::string& tags = "[Event \"a\"]") {
    const test::Screening screening = test::compare_screen(tags + "\n\n" + movetext + "\n");
    CHECK(screening.difference == "");
    return screening.accepted == 1;
}

/// Legal play that favours the rare moves: castling, en passant and promotion.
void add_random_line(games::Position& position, std::size_t plies, std::mt19937& random, std::string& text) {
    for (bool numbered = false; plies > 0 && position.count_moves() > 0; --plies) {
        const std::vector<std::string> moves = position.legal_moves();
        std::size_t chosen = random() % moves.size();
        for (std::size_t other = 0; other < moves.size(); ++other) {
            const std::string& word = moves[other];
            const bool rare =
                word[0] == 'O' || (text::is_lower(word[0]) && word.find_first_of("x=") != std::string::npos);
            if (rare && random() % 3 == 0) chosen = other;
        }
        if (!std::exchange(numbered, true) || position.half_move() % 2 == 0) {
            text += fmt::format("{}{}{}", position.half_move() / 2 + 1, position.half_move() % 2 == 0 ? "." : "...",
                                random() % 2 == 0 ? " " : "");
        }
        position.play(moves[chosen]);
        text += moves[chosen] + (random() % 9 == 0 ? "\n" : " ") + (random() % 40 == 0 ? "{ a comment } " : "");
        while (random() % 20 == 0) {
            position.branch();
            add_random_line(position, 1 + random() % 9, random, text += '(');
            position.rejoin();
            text += ") ";
        }
    }
}

/// A third are Chess960, and some begin in the middle of another game.
std::string random_game(std::mt19937& random) {
    const bool shuffled = random() % 3 == 0;
    const auto position = test::position(shuffled ? "chess960" : "chess");
    std::string text = shuffled ? "[Variant \"Chess960\"]\n" : "[Event \"random\"]\n";
    if (shuffled) {
        std::string rank = "11111111";
        std::array<std::size_t, 8> files{0, 1, 2, 3, 4, 5, 6, 7};
        std::ranges::shuffle(files, random);
        std::ranges::sort(std::span{files}.first(3));
        for (std::size_t man = 0; man < 5; ++man) rank[files[man]] = "rkrnq"[man];
        std::string black;
        for (const char man : rank)
            man == '1' && !black.empty() && text::is_digit(black.back()) ? ++black.back() : (black += man).back();
        std::string white = black;
        std::ranges::transform(white, white.begin(), text::to_upper);
        REQUIRE(position->set_up(black + "/pppppppp/8/8/8/8/PPPPPPPP/" + white + " w KQkq - 0 1"));
    }
    std::string opening;
    if (random() % 4 == 0) add_random_line(*position, random() % 40, random, opening);
    if (shuffled || !opening.empty()) text += "[FEN \"" + position->fen() + "\"]\n";
    add_random_line(*position, 1 + random() % 220, random, text += '\n');
    return text + "*\n\n";
}

/// Changes a move, a sign, a number, a tag or a result about once in each game.
void damage(std::string& text, std::mt19937& random) {
    static const std::vector<std::string_view> pieces = text::split(
        "+|#|x|=Q|=K|N|O-O|-O| |.|...|\n|\n\n|{|}|{}|{ }|(|)|$1|!?| 1-0 | 0-1 | * |\"|[|;|%|1|\r\n|\t|{a\n[B \"c\"]}",
        '|');
    const std::string_view alike[] = {"abcdefgh", "12345678", "KQRBN", "0123456789"};
    std::string damaged;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t kept = std::min<std::size_t>(random() % 1200, text.size() - at - 1);
        damaged.append(text, at, kept);
        at += kept;
        const char old = text[at++];
        const std::string_view kin = alike[random() % 4];
        if (kin.find(old) != std::string_view::npos) {
            damaged += kin[random() % kin.size()];
        } else if (random() % 4 != 0) {
            damaged.append(pieces[random() % pieces.size()]) += old;
        }
    }
    text = std::move(damaged);
}

std::string text_of(const std::string& path, std::size_t most) {
    std::string text;
    io::Documents documents{{.path = path}, "", 0};
    const auto document = documents.next();
    std::array<char, 1 << 16> block;
    while (document && document->source && text.size() < most) {
        const std::size_t size = document->source->read(block);
        if (size == 0) break;
        text.append(block.data(), size);
    }
    return text;
}

}  // namespace

TEST_CASE("the screen accepts plain games with every kind of move" * doctest::skip(!has_lanes)) {
    CHECK(accepts("1.e4 e5 2.Nf3!? {a} 2... Nc6 $1 3. Bc4 Bc5 4. O-O d6 5. d3 Be6 6. Nc3 Qd7 7. Be3 O-O-O 1/2-1/2"));
    CHECK(accepts("1. e4 Nf6 2. e5 d5 3. exd6 a6 4. dxc7 a5 5. cxb8=N { two\nlines } {} *"));
    CHECK(accepts("1. f3 e5 2. g4 Qh4# 0-1"));
    CHECK(accepts("1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 O-O 5. Ne2 *"));  // the other knight is pinned
    CHECK(
        accepts("1. e3 a5 2. Qh5 Ra6 3. Qxa5 h5 4. Qxc7 Rah6 5. h4 f6 6. Qxd7+ Kf7 7. Qxb7 Qd3 8. Qxb8 Qh7 9. Qxc8 Kg6 "
                "10. Qe6 1/2-1/2"));
}

TEST_CASE("the screen accepts variations, set-ups and Chess960" * doctest::skip(!has_lanes)) {
    CHECK(accepts(
        "1. e4 (1. d4 d5 (1... f5) (1... c5 2. d5)) ({or} 1. c4 (1. b3) e5) 1... e5 +- 2. f4 (2. Nf3) ... exf4 *"));
    CHECK(accepts("1. f3 e5 2. g3 (2. g4 Qh4# (2... Qg5)) (2. g4 Qh4) d5 *"));
    CHECK(accepts("{a} 1... O-O-O 2. O-O (2. Ra8+) *", "[FEN \"r3k3/8/8/8/8/8/8/R3K2R b KQq - 3 40\"]"));
    CHECK(accepts("exd6 Kd7 *", "[FEN \"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9\"]"));
    CHECK(
        accepts("1. O-O O-O-O *", "[Variant \"Chess960\"]\n[FEN \"1rk3r1/pp4pp/8/8/8/8/PPPP2PP/RK4R1 w GAgb - 0 1\"]"));
}

TEST_CASE("the screen takes no loose spelling for the standard one" * doctest::skip(!has_lanes)) {
    CHECK(accepts("1. ee4 d5 2. ed5 Qd5 3. Ngf3 Qe5 4. Be2 a6 5. O-O *"));
    CHECK(accepts("1. f3 e5 2. g4 Qh4+ 0-1"));
}

TEST_CASE("the screen accepts no game on which the reader makes a finding" * doctest::skip(!has_lanes)) {
    std::string fivefold;
    for (int round = 0; round < 4; ++round) fivefold += "Nf3 Nf6 Ng1 Ng8 ";
    for (const std::string& movetext :
         std::vector<std::string>{"1. e4+ *",
                                  "1. Nxf3 *",
                                  "1. e4 e5 3. Nf3 *",
                                  "1... e4 *",
                                  "1. e4 f5 2. Qh5# g6 *",
                                  "1. e4 f5 2. Qh5# 1-0",
                                  "1. f3 e5 2. g4 Qh4# 1-0",
                                  "1. f3 e5 2. g4 Qh4 3. a3 *",
                                  "1. Nf3 a6 2. d3 a5 3. Nd2 *",
                                  "1. e4 a6 2. e5 d5 3. a3 a5 4. exd6 *",
                                  "1. e4 -- *",
                                  "1. e4 b6 2. g3 Ba6 3. Bg2 e6 4. Nf3 h6 5. O-O *",
                                  "1. Nf3 a6 2. e3 a5 3. Be2 a4 4. Rg1 h6 5. Rh1 h5 6. O-O *",
                                  "1. e4 {a e5 2. Nf3 {b} *",
                                  fivefold + "e4 *",
                                  fivefold + "1-0",
                                  "1. e4 (1... e5) *",
                                  "(1. d4) 1. e4 *",
                                  "1. e4 (1. d4 *",
                                  "1. e4 e5) *",
                                  "1. e4 (1. d4 Nf3) *",
                                  "1. e4 f5 (1... f6 2. Qh5#) *",
                                  "1. e4 {a\n% end of game\n} *"}) {
        CHECK_FALSE_MESSAGE(accepts(movetext), movetext);
    }
    for (const char* tags : {"[Result \"1-0\"]", "[Date \"2021.02.30\"]", "[PlyCount \"2\"]", "[WhiteElo \"x\"]",
                             "[A \"b\"][A \"c\"]", "[Variant \"Moonrock\"]"})
        CHECK_FALSE_MESSAGE(accepts("1. e4 0-1", tags), tags);
}

TEST_CASE("the screen agrees with the reader on random games, whole and damaged" * doctest::skip(!has_lanes)) {
    std::mt19937 random{14};
    std::string text;
    for (int game = 0; game < (deep ? 20'000 : 400); ++game) text += random_game(random);
    const test::Screening whole = test::compare_screen(text);
    CHECK(whole.difference == "");
    CHECK(whole.accepted > whole.games * 2 / 3);
    for (int round = 0; round < 8; ++round) {
        std::string copy = text;
        damage(copy, random);
        CHECK(test::compare_screen(copy).difference == "");
    }
}

TEST_CASE("the screen agrees with the reader on real archives, whole and damaged" * doctest::skip(!has_lanes)) {
    const std::string corpus = test::project_path("../shared/corpus");
    if (!std::filesystem::exists(corpus)) {
        MESSAGE("skipped: the shared corpus is absent");
        return;
    }
    std::mt19937 random{15};
    for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus}) {
        const std::string path = entry.path();
        if (!entry.is_regular_file() || path.find(".pgn") == std::string::npos) continue;
        CAPTURE(path);
        std::string text = text_of(path, deep ? SIZE_MAX : 1 << 20);
        const test::Screening whole = test::compare_screen(text);
        CHECK(whole.difference == "");
        if (path.find("/bench/") == std::string::npos) continue;
        damage(text, random);
        const test::Screening damaged = test::compare_screen(text);
        CHECK(damaged.difference == "");
        MESSAGE(fmt::format("{}: {} of {} games accepted, and {} of {} damaged ones", entry.path().filename().string(),
                            whole.accepted, whole.games, damaged.accepted, damaged.games));
    }
}
