#include "io/encoding/encoding.hpp"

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

TEST_CASE("UTF-16 is decoded with or without its mark, and can be written back") {
    const Scratch scratch;
    const std::string text = numbered_games(3000) + "{Müller ♞ 😀}";
    for (const std::string encoding : {"UTF-16LE", "UTF-16BE"}) {
        for (const bool marked : {false, true}) {
            const Contents contents = saved_as((marked ? "\uFEFF" : "") + text, encoding);
            CHECK((contents.text == text));
            CHECK(contents.documents.at(0).encoding == encoding);
            CHECK(contents.documents.at(0).dropped_mark == marked);
            const std::string mark{marked ? io::byte_order_mark(encoding) : ""};
            CHECK((mark + io::encode(text, encoding) == read_file("saved")));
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

TEST_CASE("other scripts are not taken for Chinese") {
    const Scratch scratch;
    for (const auto& [text, encoding] : {std::pair{"[White \"Conceição, João\"]\n[Black \"Jääskeläinen\"]\n", "CP1252"},
                                         {"[White \"Öz, É\"]\n1. e4 {½½ ±± «été» großM1} ½-½\n", "CP1252"},
                                         {"[White \"Šťastný, Jiří\"]\n", "CP1250"},
                                         {"[White \"Карпов\"]\n[Black \"Каспаров\"]\n{НЛО}\n", "CP1251"},
                                         {"[Red \"许银川\"]\n1. 炮二平五 *\n", "UTF-8"}}) {
        const Contents contents = saved_as(text, encoding);
        CHECK(contents.text == read_file("saved"));
    }
}

TEST_CASE("a named encoding overrides detection") {
    const Scratch scratch;
    CHECK(saved_as("{Карпов}", "CP1251", "windows-1251").text == "{Карпов}");
    CHECK(saved_as("{許}", "BIG5", "Big5").text == "{許}");
    CHECK(saved_as("\uFEFF{a}", "UTF-16BE", "utf16").text == "{a}");
    CHECK(saved_as("1. 炮二平五 *", "GBK", "utf-8").documents.at(0).encoding == "");
    CHECK(read_input("saved", "runes").error == "the encoding 'runes' is unknown");
    CHECK(io::is_known_encoding("latin1"));
    CHECK_FALSE(io::is_known_encoding("runes"));
    CHECK_THROWS_WITH(io::encode("a♞", "CP950"), "CP950 has no character U+265E");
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
        const auto document = io::Documents{input, ""}.next().value_or(io::Document{.foreign = "nothing"});
        CHECK(document.encoding == (named("/gbk-") ? "GB18030" : named("/big5-") ? "CP950" : ""));
        CHECK(document.foreign == "");
    }
}

TEST_CASE("a file that is no game record is named for what it is") {
    CHECK(io::foreign_kind("\n<!-- saved -->\n<!DOCTYPE HTML><pre>[Event \"?\"]", "a.pgn") == "a web page (HTML)");
    CHECK(io::foreign_kind("%PDF-1.7\n", "a.pgn") == "a PDF document");
    CHECK(io::foreign_kind("{\\rtf1\\ansi 1. e4}", "a.pgn") == "a word processor's document (RTF)");
    CHECK(io::foreign_kind("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv, "a.pgn") == "a PNG image");
    CHECK(io::foreign_kind("Scid.si\0\1\x90\0\0"sv, "a.pgn") == "a Scid database");
    CHECK(io::foreign_kind("\0\x1A\0\0\3\4"sv, "BASE.CBG") == "a ChessBase database");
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
