#include "io/encoding/encoding.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "io/encoding/original.hpp"
#include "io/file/names.hpp"
#include "io/file_type.hpp"
#include "io/scratch.hpp"
#include "support/files.hpp"

namespace movetext::test {
namespace {

using namespace std::string_view_literals;

Contents saved_as(const std::string& utf8, const std::string& encoding, const std::string& asked = "") {
    save("utf8", utf8);
    shell("iconv -f UTF-8 -t " + encoding + " <utf8 >saved");
    return read_input("saved", asked);
}

std::string in_encoding(const std::string& utf8, const std::string& encoding) {
    saved_as(utf8, encoding);
    return read_file("saved");
}

std::string written_back(const Contents& contents) {
    const io::Original original{contents.text, contents.stretches};
    return original.opening() + original.bytes({0, contents.text.size()});
}

bool is_guessed(const Contents& contents) {
    return std::ranges::any_of(contents.stretches, &io::Stretch::guessed);
}

std::string game_of(const std::string& white, const std::string& black, const std::string& moves = "1. e4 e5") {
    return "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n\n" + moves + " *\n\n";
}

TEST_CASE("UTF-16 is decoded with or without its mark, and can be written back") {
    const Scratch scratch;
    const std::string text = numbered_games(3000) + "{Müller ♞ 😀}";
    for (const std::string encoding : {"UTF-16LE", "UTF-16BE"}) {
        for (const bool marked : {false, true}) {
            const Contents contents = saved_as((marked ? "\uFEFF" : "") + text, encoding);
            CHECK((contents.text == text));
            CHECK(contents.stretches.at(0).encoding == encoding);
            CHECK((written_back(contents) == read_file("saved")));
        }
    }
}

TEST_CASE("GBK and Big5 are told apart by their moves, or else by their names") {
    const Scratch scratch;
    for (const auto& [text, encoding] : {std::pair{"1. 炮二平五 马８进７ *\n", "GBK"},
                                         {"1. 炮2平5 *\n", "GBK"},
                                         {"1. 炮二平五 馬８進７ *\n", "GBK"},
                                         {"[Red \"許銀川\"]\n1. 炮二平五 馬８進７ *\n", "BIG5"},
                                         {"[Red \"许银川\"]\n[Black \"胡荣华\"]\n1. H2-E2 *\n", "GBK"},
                                         {"[Red \"許銀川\"]\n[Black \"吳貴臨\"]\n1. H2-E2 *\n", "BIG5"}}) {
        CHECK(saved_as(text, encoding).text == text);
    }
}

TEST_CASE("Western text passes unchanged, and without a doubt") {
    const Scratch scratch;
    for (const char* const words :
         {"Conceição, João", "Jääskeläinen", "Öz, É", "½½ ±± «été» großM1 ½-½", "Sørvald, Åke", "Peñarol", "Bøe, Bjørn",
          "Šimonek “Too slow” – €", "très, où, Lumière, pièce", "Þórhallsson, Þröstur", "Guðmundsson", "Kjær", "Loïc",
          "cœur", "¿Qué? ¡Sí! nº 1ª", "¤f3 £xd5 ¥b5 ¦e1 ² ³ µ", "però è così", "Nybäck, Väinö", "Õim, Tõnu"}) {
        INFO(std::string{words});
        const Contents contents = saved_as(game_of(words, "?"), "CP1252");
        CHECK(contents.text == read_file("saved"));
        CHECK(contents.stretches.empty());
    }
}

TEST_CASE("Cyrillic and Central European names are read, or else doubted") {
    const Scratch scratch;
    const auto check = [](const std::string& name, const char* encoding) {
        INFO(name, " in ", std::string{encoding});
        const Contents contents = saved_as(game_of(name, "?"), encoding);
        CHECK((contents.text == game_of(name, "?") || is_guessed(contents)));
        CHECK(written_back(contents) == read_file("saved"));
    };
    for (const char* const name : {"Таль", "Карпов, Анатолий", "ИВАНОВ", "Ким Ю.", "Ботвинник М", "турнир"}) {
        for (const char* const encoding : {"CP1251", "KOI8-R", "CP866"}) check(name, encoding);
    }
    for (const char* const name : {"Šťastný, Jiří", "Dvořák", "Černý", "Ftáčnik", "Wałęsa", "Gliński", "Michał",
                                   "Ljubojević", "Kovačič", "Němec", "Świercz", "Bartoş, Ştefan", "Đurić"}) {
        check(name, "CP1250");
    }
}

TEST_CASE("a few sentences settle a code page, also for the games round them") {
    const Scratch scratch;
    const std::string russian = numbered_games(3000) + game_of("Ян", "?") +
                                game_of("Смыслов", "Петросян", "1. e4 {Белые получили хорошую игру в центре}");
    const std::string czech =
        game_of("Kočka", "?") + game_of("Dvořák", "Růžička", "1. e4 {Černý má těžkou věž, stojí špatně}");
    for (const auto& [text, encoding] :
         {std::pair{russian, "CP1251"}, {russian, "KOI8-R"}, {russian, "CP866"}, {czech, "CP1250"}}) {
        const std::string name = encoding;
        INFO(name);
        const Contents contents = saved_as(text, encoding);
        CHECK((contents.text == text));
        CHECK_FALSE(is_guessed(contents));
    }
}

TEST_CASE("a script that is not detected is doubted") {
    const Scratch scratch;
    CHECK(is_guessed(saved_as(game_of("Παπαδόπουλος", "Νικολαΐδης", "1. e4 {καλή κίνηση}"), "CP1253")));
    CHECK(is_guessed(saved_as(game_of("כהן משה", "לוי דוד"), "CP1255")));
}

TEST_CASE("files that were joined keep their encodings, however the bytes arrive") {
    const Scratch scratch;
    const std::string western = game_of("Cortés, Inés", "Müller");
    std::vector<std::pair<std::string, std::string>> files;
    for (const auto& [text, encoding] : {std::pair{western, "UTF-8"},
                                         {game_of("许银川", "Карпов", "1. 炮二平五"), "UTF-8"},
                                         {numbered_games(2000), "UTF-8"},
                                         {western + "{♞}\n", "UTF-16LE"},
                                         {western + "{♞}\n", "UTF-16BE"},
                                         {game_of("许银川", "胡荣华", "1. 炮二平五 马８进７"), "GBK"},
                                         {game_of("許銀川", "吳貴臨", "1. 炮二平五 馬８進７"), "BIG5"},
                                         {game_of("Карпов, Анатолий", "Таль, Михаил"), "CP1251"},
                                         {game_of("Карпов, Анатолий", "Таль, Михаил"), "KOI8-R"}}) {
        files.emplace_back(
            text, in_encoding((std::string_view{encoding}.starts_with("UTF-16") ? "\uFEFF" : "") + text, encoding));
    }
    std::mt19937 random{7};
    for (int round = 0; round < 300; ++round) {
        std::string text;
        std::string bytes;
        std::string order;
        for (int count = 0; count < 4; ++count) {
            const std::size_t index = random() % files.size();
            text += files[index].first;
            bytes += files[index].second;
            order += std::to_string(index);
        }
        INFO(order);
        save("joined", bytes);
        Contents contents = read_input("joined", "", round % 2 == 0 ? 50'000 : 1 + random() % 300);
        CHECK((written_back(contents) == bytes));
        for (std::size_t at = 0; (at = contents.text.find("\uFEFF")) != std::string::npos;) contents.text.erase(at, 3);
        CHECK((contents.text == text));
    }
}

TEST_CASE("UTF-16 without a mark is found behind UTF-8") {
    const Scratch scratch;
    const std::string game = game_of("Müller", "Карпов");
    for (const char* const encoding : {"UTF-16LE", "UTF-16BE"}) {
        save("joined", (game + in_encoding(game, encoding)).append(game));
        CHECK(read_input("joined").text == (game + game).append(game));
        CHECK(written_back(read_input("joined")) == read_file("joined"));
    }
}

TEST_CASE("changed text takes the encoding of its place") {
    const std::vector<io::Stretch> stretches{{.offset = 0, .encoding = "UTF-16LE", .mark = "\xFF\xFE"},
                                             {.offset = 2, .encoding = "CP1251"}};
    const io::Original original{"ab дa", stretches};
    CHECK(original.bytes({0, 6}, "ab жa") == "a\0b\0 \xE6\x61"sv);
    CHECK(original.bytes({0, 2}, "ü") == "\xFC\0"sv);
    CHECK(original.bytes({2, 6}, " üa") == std::nullopt);
}

TEST_CASE("a named encoding overrides detection") {
    const Scratch scratch;
    CHECK(saved_as("{Карпов}", "CP1251", "windows-1251").text == "{Карпов}");
    CHECK(saved_as("{許}", "BIG5", "Big5").text == "{許}");
    CHECK(saved_as("\uFEFF{a}", "UTF-16BE", "utf16").text == "{a}");
    CHECK(saved_as("1. 炮二平五 *", "GBK", "utf-8").stretches.empty());
    CHECK(read_input("saved", "runes").error == "the encoding 'runes' is unknown");
    CHECK(saved_as("{é}", "UCS-2", "UCS-2").text == "{é}");
    CHECK(saved_as("[Event \"é\"]", "UCS-4BE", "UCS-4BE").documents.at(0).foreign == "");
    CHECK(saved_as("; טוב", "CP1255", "CP1255").text == "; טוב");
}

TEST_CASE("a meaningless byte is replaced, and half a character at the end is an error") {
    const Scratch scratch;
    save("stray", "{\xFF} *");
    CHECK(read_input("stray", "gbk").text == "{\uFFFD} *");
    save("cut", "\xFF\xFE*\0*"sv);
    CHECK(read_input("cut").text == "*");
    CHECK(read_input("cut").error.starts_with("the UTF-16LE text is truncated"));
}

TEST_CASE("real files are recognised") {
    const std::filesystem::path corpus = project_path("../shared/corpus");
    if (!exists(corpus)) {
        MESSAGE("skipped: there is no corpus");
        return;
    }
    for (const io::Input& input : io::list_inputs({corpus}).inputs) {
        INFO(input.path);
        const auto named = [&](const char* part) { return input.path.find(part) != std::string::npos; };
        if (named("/bench/") || (named("/native/") && !io::has_ending(input.path, ".pgn"))) continue;
        const bool gbk = named("/gbk-") || named("/eleeye/");
        const Contents contents = read_input(input.path);
        std::set<std::string> encodings{""};
        for (const io::Stretch& stretch : contents.stretches) encodings.insert(stretch.encoding);
        CHECK(encodings == std::set<std::string>{"", gbk ? "GB18030" : named("/big5-") ? "CP950" : ""});
        CHECK_FALSE(is_guessed(contents));
        CHECK(contents.documents.at(0).foreign == "");
    }
}

TEST_CASE("a file that is no game record is named for what it is") {
    CHECK(io::foreign_kind("\n<!-- saved -->\n<!DOCTYPE HTML><pre>[Event \"?\"]", "a.pgn") == "a web page (HTML)");
    CHECK(io::foreign_kind("%PDF-1.7\n", "a.pgn") == "a PDF document");
    CHECK(io::foreign_kind("{\\rtf1\\ansi 1. e4}", "a.pgn") == "a word processor's document (RTF)");
    CHECK(io::foreign_kind("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv, "a.pgn") == "binary data");
    CHECK(io::foreign_kind("Scid.si\0\1\x90\0\0"sv, "a.pgn").starts_with("a Scid database"));
    CHECK(io::foreign_kind("\0\x1A\0\0\3\4"sv, "BASE.CBG").starts_with("a part of a ChessBase database"));
    CHECK(io::foreign_kind("\1\2\3\4"sv, "a.pgn") == "binary data");
}

TEST_CASE("odd records are not foreign") {
    for (const std::string_view head :
         {""sv, "BMW Open\n1. e4 *"sv, "% note\n1. e4 *\x1A"sv, "[Event \"?\"]\0\0\0\0"sv}) {
        CHECK(io::foreign_kind(head, "a.cbh") == "");
    }
}

}  // namespace
}  // namespace movetext::test
