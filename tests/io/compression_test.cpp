#include <array>

#include "io/output.hpp"
#include "io/scratch.hpp"
#include "support/files.hpp"

namespace movetext::test {
namespace {

using namespace std::chrono_literals;

void for_each_compressor(void (*check)(const std::string& program, const std::string& ending)) {
    for (const auto& [program, ending] :
         {std::pair{"zstd", ".zst"}, {"gzip", ".gz"}, {"bzip2", ".bz2"}, {"xz", ".xz"}}) {
        const Scratch scratch;
        const std::string name = program;
        INFO(name);
        if (installed(program)) check(program, ending);
    }
}

TEST_CASE("compression is recognised by content, and streams in a row are all read") {
    for_each_compressor([](const std::string& program, const std::string&) {
        const std::string games = numbered_games(6000);
        save("plain", games);
        shell(program + " <plain >one && " + program + " </dev/null >none && cat one none one >games.pgn");
        for (const std::size_t step : {7, 4096, 1 << 20}) {
            const Contents contents = read_input("games.pgn", "", step);
            CHECK(contents.error == "");
            CHECK(contents.documents.at(0).compression == program);
            CHECK((contents.text == games + games));
        }
    });
}

TEST_CASE("a stream that is cut anywhere gives an error, after all that came before") {
    for_each_compressor([](const std::string& program, const std::string&) {
        const std::string games = numbered_games(5);
        save("plain", games);
        shell(program + " <plain >one");
        const std::string packed = read_file("one");
        for (std::size_t size = 1; size < packed.size(); ++size) {
            save("cut", packed + packed.substr(0, size));
            const Contents contents = read_input("cut");
            CHECK(contents.error ==
                  "the " + program + " data is truncated after byte " + std::to_string(packed.size() + size));
            CHECK(contents.text.starts_with(games));
            CHECK((games + games).starts_with(contents.text));
        }
    });
}

TEST_CASE("damage near the end, or rubbish after it, is reported after the sound part") {
    for_each_compressor([](const std::string& program, const std::string&) {
        const std::string games = numbered_games(6000);
        save("plain", games);
        shell(program + " <plain >one");
        std::string packed = read_file("one");
        save("rubbish", packed + "this is no compressed stream");
        packed[packed.size() - 2] ^= 0x55;
        save("damaged", packed);
        for (const char* name : {"rubbish", "damaged"}) {
            const Contents contents = read_input(name);
            CHECK(contents.error.starts_with("the " + program + " data is damaged near byte "));
            CHECK((contents.text == games));
        }
    });
}

TEST_CASE("output is compressed as its name says") {
    for_each_compressor([](const std::string& program, const std::string& ending) {
        const std::string games = numbered_games(4000);
        io::Output output{"out.pgn" + ending};
        output.write("first");
        output.flush();
        output.write(games);
        output.commit();
        shell(program + " -d <out.pgn" + ending + " >plain");
        CHECK((read_file("plain") == "first" + games));
        CHECK(io::without_compression("out.pgn" + ending) == "out.pgn");
    });
}

TEST_CASE("zstd with a long window and a skippable frame is read") {
    if (!installed("zstd")) return;
    const Scratch scratch;
    shell(R"(printf '\123\052\115\030\002\0\0\0ab' >games && echo '1. e4 *' | zstd -1 --long=31 >>games)");
    CHECK(read_input("games").text == "1. e4 *\n");
}

TEST_CASE("a slow pipe gives what has arrived, compressed or not") {
    const Scratch scratch;
    shell("printf '1. e4 *' | tee plain | gzip >packed");
    for (const char* name : {"plain", "packed"}) {
        std::array<int, 2> ends{};
        REQUIRE(::pipe(ends.data()) == 0);
        const std::string bytes = read_file(name);
        REQUIRE(::write(ends[1], bytes.data(), bytes.size()) > 0);
        io::Documents documents{{.path = "/dev/fd/" + std::to_string(ends[0])}, ""};
        const auto source = documents.next().value_or(io::Document{}).source;
        std::array<char, 100> buffer{};
        CHECK(source->read(buffer) == 7);
        CHECK_FALSE(source->ready(1ms));
        ::close(ends[1]);
        CHECK(source->ready(1ms));
        CHECK(source->read(buffer) == 0);
        ::close(ends[0]);
    }
}

TEST_CASE("zip archives") {
    const Scratch scratch;
    const std::string games = numbered_games(100);
    save("a.pgn", games);
    save("Réti.PGN", "1. Nf3 *\n");
    save("notes.txt", "hello");
    shell("python3 -m zipfile -c all.zip a.pgn notes.txt Réti.PGN");
    std::string archive = read_file("all.zip");

    SUBCASE("each record is a document, and other members are counted") {
        shell("gzip <all.zip >all.zip.gz");
        for (const std::string name : {"all.zip", "all.zip.gz"}) {
            const Contents contents = read_input(name);
            CHECK(contents.text == games + "1. Nf3 *\n");
            CHECK(contents.documents.at(1).name == name + "/Réti.PGN");
            CHECK(contents.passed_over == 1);
        }
    }
    SUBCASE("a cut archive gives the members before the cut") {
        save("cut.zip", archive.substr(0, archive.find("Réti") - 20));
        CHECK(read_input("cut.zip").text == games);
        CHECK(read_input("cut.zip").error.starts_with("the zip archive is damaged"));
    }
    SUBCASE("a wrong checksum is an error") {
        archive[14] ^= 1;
        archive[archive.find("PK\1\2") + 16] ^= 1;
        save("wrong.zip", archive);
        CHECK(read_input("wrong.zip").error.starts_with("cannot be unpacked"));
    }
    SUBCASE("a member with a damaged header does not vanish") {
        archive[archive.rfind("PK\3\4")] = 'x';
        save("wrong.zip", archive);
        CHECK(read_input("wrong.zip").error.starts_with("the zip archive is damaged at entry 3"));
        shell("gzip wrong.zip");
        CHECK(read_input("wrong.zip.gz").error == "the zip archive is damaged: only 2 of its 3 entries were found");
    }
    SUBCASE("an archive without records says so") {
        shell("mkdir word && touch word/document.xml && python3 -m zipfile -c a.docx word");
        shell("python3 -m zipfile -c notes.zip notes.txt");
        CHECK(read_input("a.docx").documents.at(0).foreign == "an office document");
        CHECK(read_input("notes.zip").documents.at(0).foreign == "a zip archive without PGN or PDN files");
    }
}

}  // namespace
}  // namespace movetext::test
