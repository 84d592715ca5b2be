#include <doctest/doctest.h>

#include <fmt/format.h>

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
std::string random_game(std::mt19937& random) {
    const auto position = test::position("chess");
    std::string text = "[Event \"random\"]\n\n";
    for (std::size_t plies = 1 + random() % 220; plies > 0 && position->count_moves() > 0; --plies) {
        const std::vector<std::string> moves = position->legal_moves();
        std::string move = moves[random() % moves.size()];
        for (const std::string& other : moves) {
            const bool rare =
                other[0] == 'O' || (text::is_lower(other[0]) && other.find_first_of("x=") != std::string::npos);
            if (rare && random() % 3 == 0) move = other;
        }
        if (position->half_move() % 2 == 0)
            text += fmt::format("{}.{}", position->half_move() / 2 + 1, random() % 2 == 0 ? " " : "");
        position->play(move);
        text += move + (random() % 9 == 0 ? "\n" : " ") + (random() % 40 == 0 ? "{ a comment } " : "");
    }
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

TEST_CASE("the screen takes no loose spelling for the standard one" * doctest::skip(!has_lanes)) {
    CHECK(accepts("1. ee4 d5 2. ed5 Qd5 3. Ngf3 Qe5 4. Be2 a6 5. O-O *"));
    CHECK(accepts("1. f3 e5 2. g4 Qh4+ 0-1"));
}

TEST_CASE("the screen accepts no game on which the reader makes a finding" * doctest::skip(!has_lanes)) {
    std::string fivefold;
    for (int round = 0; round < 4; ++round) fivefold += "Nf3 Nf6 Ng1 Ng8 ";
    for (const std::string& movetext : std::vector<std::string>{
             "1. e4+ *", "1. Nxf3 *", "1. e4 e5 3. Nf3 *", "1... e4 *", "1. e4 f5 2. Qh5# g6 *", "1. e4 f5 2. Qh5# 1-0",
             "1. f3 e5 2. g4 Qh4# 1-0", "1. f3 e5 2. g4 Qh4 3. a3 *", "1. Nf3 a6 2. d3 a5 3. Nd2 *",
             "1. e4 a6 2. e5 d5 3. a3 a5 4. exd6 *", "1. e4 -- *", "1. e4 b6 2. g3 Ba6 3. Bg2 e6 4. Nf3 h6 5. O-O *",
             "1. Nf3 a6 2. e3 a5 3. Be2 a4 4. Rg1 h6 5. Rh1 h5 6. O-O *", "1. e4 {a e5 2. Nf3 {b} *", fivefold + "e4 *",
             fivefold + "1-0"}) {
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
    CHECK(whole.accepted > whole.games * 3 / 4);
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
