#include "io/encoding/encoding.hpp"

#include <algorithm>
#include <random>
#include <set>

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

bool is_guessed(const Contents& contents) {
    return std::ranges::any_of(contents.stretches, &io::Stretch::guessed);
}

std::string game_of(const std::string& white, const std::string& black, const std::string& moves = "1. e4 e5") {
    return "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n\n" + moves + " *\n\n";
}

TEST_CASE("UTF-16 is decoded with or without its mark") {
    const Scratch scratch;
    const std::string text = numbered_games(3000) + "{Müller ♞ 😀}";
    for (const std::string encoding : {"UTF-16LE", "UTF-16BE"}) {
        for (const bool marked : {false, true}) {
            const Contents contents = saved_as((marked ? "\uFEFF" : "") + text, encoding);
            CHECK((contents.text == (marked ? "\uFEFF" : "") + text));
            CHECK(contents.stretches.at(0).encoding == encoding);
        }
    }
}

TEST_CASE("GBK and Big5 are told apart") {
    const Scratch scratch;
    for (const auto& [text, encoding] :
         {std::pair{game_of("许银川", "胡荣华", "1. 炮二平五 马８进７ 2. 马二进三 车９平８"), "GBK"},
          {game_of("許銀川", "吳貴臨", "1. 炮二平五 馬８進７ 2. 馬二進三 車９平８"), "BIG5"}}) {
        CHECK(saved_as(text, encoding).text == text);
    }
}

TEST_CASE("a single Western name is read rightly, and without a doubt") {
    const Scratch scratch;
    for (const char* const words : {"Conceição, João",
                                    "Jääskeläinen",
                                    "Öz, É",
                                    "½-½",
                                    "Sørvald, Åke",
                                    "Peñarol",
                                    "Muñoz",
                                    "Besançon",
                                    "Tromsø",
                                    "Šimonek “Too slow” – €",
                                    "très, où, Lumière, pièce",
                                    "Guðmundsson",
                                    "Kjær",
                                    "Loïc",
                                    "cœur",
                                    "Polgár",
                                    "Città",
                                    "¿Qué? ¡Sí! nº 1ª",
                                    "¤f3 £xd5 ¥b5 ¦e1 ² ³ µ",
                                    "però è così",
                                    "Nybäck, Väinö",
                                    "Õim, Tõnu",
                                    "„Gruß“"}) {
        INFO(std::string{words});
        const Contents contents = saved_as(game_of(words, "?"), "CP1252");
        CHECK(contents.text == game_of(words, "?"));
        CHECK_FALSE(is_guessed(contents));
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

TEST_CASE("Greek and Hebrew are read too") {
    const Scratch scratch;
    const std::string greek = game_of("Παπαδόπουλος", "Νικολαΐδης", "1. e4 {Μια καλή κίνηση, που παίρνει το κέντρο}");
    const std::string hebrew = game_of("כהן משה", "לוי דוד", "1. e4 {הלבן תופס את המרכז ומפתח את הכלים שלו}");
    CHECK(saved_as(greek, "CP1253").text == greek);
    CHECK(saved_as(hebrew, "CP1255").text == hebrew);
}

TEST_CASE("files in UTF-8, UTF-16 and one other encoding can be joined, however the bytes arrive") {
    const Scratch scratch;
    const std::string western = game_of("Cortés, Inés", "Müller");
    std::vector<std::pair<std::string, std::string>> files;
    for (const auto& [text, encoding] : {std::pair{western, "UTF-8"},
                                         {game_of("许银川", "Карпов", "1. 炮二平五"), "UTF-8"},
                                         {numbered_games(2000), "UTF-8"},
                                         {western + "{♞}\n", "UTF-16LE"},
                                         {game_of("Карпов, Анатолий", "Таль, Михаил"), "CP1251"}}) {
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
        for (std::size_t at = 0; (at = contents.text.find("\uFEFF")) != std::string::npos;) contents.text.erase(at, 3);
        CHECK((contents.text == text));
    }
}

TEST_CASE("a named encoding overrides detection") {
    const Scratch scratch;
    CHECK(saved_as("{Карпов}", "CP1251", "windows-1251").text == "{Карпов}");
    CHECK(saved_as("{許}", "BIG5", "Big5").text == "{許}");
    CHECK(saved_as("\uFEFF{a}", "UTF-16BE", "utf16").text == "\uFEFF{a}");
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
    CHECK(read_input("cut").text == "\uFEFF*");
    CHECK(read_input("cut").error.starts_with("the UTF-16LE text is truncated"));
}

TEST_CASE("real files are recognised") {
    const std::filesystem::path corpus = project_path("../shared/corpus");
    if (!exists(corpus)) {
        MESSAGE("skipped: there is no corpus");
        return;
    }
    for (const io::Input& input : io::list_inputs({corpus}, formats::recogniser).inputs) {
        INFO(input.path);
        const auto named = [&](const char* part) { return input.path.find(part) != std::string::npos; };
        if (named("/bench/") || (named("/native/") && !io::has_ending(input.path, ".pgn"))) continue;
        const bool gbk = named("/gbk-") || named("/eleeye/");
        const Contents contents = read_input(input.path);
        std::set<std::string> encodings{"", "Windows-1252"};
        for (const io::Stretch& stretch : contents.stretches) encodings.insert(stretch.encoding);
        CHECK(encodings == std::set<std::string>{"", "Windows-1252", gbk ? "GB18030" : named("/big5-") ? "CP950" : ""});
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
