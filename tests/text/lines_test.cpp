#include <doctest/doctest.h>

#include <array>
#include <random>
#include <vector>

#include "text/lines.hpp"
#include "text/scan.hpp"
#include "text/short_text.hpp"
#include "text/unicode.hpp"

using namespace movetext::text;

TEST_CASE("LF, CRLF and CR each end one line") {
    std::mt19937 random{7};
    for (const std::size_t kinds : {1, 3}) {
        std::string text;
        std::vector<std::size_t> starts;
        for (int line = 0; line < 3000; ++line) {
            starts.push_back(text.size());
            text += std::string(1 + random() % 9, 'x') + std::array{"\n", "\r\n", "\r"}[random() % kinds];
        }
        PlaceFinder finder{text};
        for (std::size_t line = 0; line < starts.size(); line += 1 + random() % 700) {
            CHECK(finder.at(starts[line] + 1) == Place{line + 1, 2});
        }
    }
}

TEST_CASE("a column is a character, in either encoding, and a byte order mark is none") {
    CHECK(PlaceFinder{"♘f3 x"}.at(6).column == 5);
    CHECK(PlaceFinder{"\xE9\xE9 x"}.at(3).column == 4);
    CHECK(PlaceFinder{"a\n\uFEFFx"}.at(5) == Place{2, 1});
}

TEST_CASE("a byte is found at any place in a text of any size") {
    for (std::size_t size = 1; size < 40; ++size) {
        CHECK(is_ascii(std::string(size, 'x')));
        for (std::size_t at = 0; at < size; ++at) CHECK_FALSE(is_ascii(std::string(size, 'x').replace(at, 1, "\xE9")));
    }
}

TEST_CASE("a stray byte is found at any place in a long text") {
    for (std::size_t at = 0; at < 1200; ++at) CHECK_FALSE(is_utf8(std::string(1200, 'x').replace(at, 1, "\xE9")));
    CHECK(is_utf8(std::string(600, 'x') + "é" + std::string(600, 'x')));
}

TEST_CASE("short texts are joined up to seven bytes") {
    std::array<char, ShortText::room> room{};
    CHECK((ShortText{"exd8"} + ShortText{} + ShortText{"=Q"} + ShortText{"#"}).in(room.data()) == "exd8=Q#");
}

TEST_CASE("text cannot steer the terminal") {
    CHECK(printable("a\x1b[2Jb\u202E\x7f") == "a\\x1b[2Jb\\u202e\\x7f");
    CHECK(printable("M\xFCller") == "Müller");
}
