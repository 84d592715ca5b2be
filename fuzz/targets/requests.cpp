// Requests to pgn-serve, without a socket. The first line is the path, and each further one a parameter. Every answer
// must be JSON that blames no failure on the server, and none may come from outside the random path or for another
// host.
#include <unistd.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

#include "fuzz.hpp"
#include "text/strings.hpp"
#include "tools/serve/site.hpp"

using namespace movetext;

namespace {

constexpr std::string_view origin = "http://127.0.0.1:8000";

struct Served {
    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("movetext-fuzz-" + std::to_string(::getpid()));
    games::Catalog catalog;
    tools::Context context{catalog};
    std::optional<serve::Site> site;

    Served() {
        std::filesystem::create_directory(folder);
        std::ofstream{folder / "a.pgn"}
            << "[White \"Adler, Ruth\"] [Black \"Berg\"] [Event \"Club\"] [Date \"2021.??.??\"]\n"
               "1. e4 e5 2. Qh5 (2. Nf3 {Safer}) Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n"
               "[White \"Berg\"] [WhiteElo \"2100\"]\n1. e4 f6 2. Qh5+ Ke6 *\n\n";
        std::ofstream{folder / "b.pgn"} << "[Variant \"othello\"]\nf5 d6 *\n\n[GameType \"20\"]\n1. 32-28 2-0\n\n"
                                           "[Variant \"none such\"]\n1. e4 *\n";
        context.settings.paths = {folder};
        context.settings.threads = 1;
        context.quiet = true;
        site.emplace(context).open_on(8000);
    }
    ~Served() {
        site.reset();
        std::filesystem::remove_all(folder);
    }
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static Served served;
    serve::Site& site = *served.site;
    const std::string input = fuzz::text_of(data, size);
    const std::vector<std::string_view> lines = text::split(input, '\n');
    serve::Request request{"GET", "127.0.0.1:8000", std::string{lines.front()}};
    for (const std::string_view line : std::span{lines}.subspan(1))
        request.parameters.emplace(line.substr(0, line.find('=')), line.substr(line.find('=') + 1));
    fuzz::require(site.answer(request).status == 404, "it answers outside its path");

    request.path.insert(0, site.address().substr(origin.size()));
    const serve::Answer answer = site.answer(request);
    fuzz::require(answer.status < 500, answer.body);
    if (answer.stream) {
        answer.stream([](std::string_view /*games*/) { return true; }, {});
    } else if (!lines.front().empty()) {
        fuzz::require(nlohmann::json::accept(answer.body), "the answer is no JSON: " + answer.body);
    }

    request.host = "x" + input;
    fuzz::require(site.answer(request).status == 403, "it answers for another host");
    return 0;
}
