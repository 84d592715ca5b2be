#include "tools/serve/site.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <system_error>

#include "formats/html/entry.hpp"
#include "formats/html/game_data.hpp"
#include "formats/html/nodes.hpp"
#include "formats/html/page.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/stats.hpp"
#include "tools/variants.hpp"

namespace movetext::serve {
namespace {

using Json = nlohmann::ordered_json;
using pipeline::index::Detail;

constexpr std::uint64_t most_listed = 200;

std::string random_path() {
    std::array<std::uint64_t, 2> bits{};
    if (::getentropy(bits.data(), sizeof bits) != 0) throw std::system_error{errno, std::generic_category()};
    return fmt::format("/{:016x}{:016x}/", bits[0], bits[1]);
}

/// It takes as long wherever they differ.
bool opens_with_secret(std::string_view path, std::string_view secret) {
    if (path.size() < secret.size()) return false;
    int difference = 0;
    for (std::size_t at = 0; at < secret.size(); ++at) difference |= path[at] ^ secret[at];
    return difference == 0;
}

Answer answer_with(const Json& value, int status = 200) {
    return {status, value.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"};
}

Answer answer_with(text::JsonOutput& json) {
    Answer answer;
    json.append_to(answer.body);
    return answer;
}

Answer refusal(int status, std::string_view why) {
    if (why.starts_with("--")) why.remove_prefix(2);  // an option of pgn-stats is a parameter here
    return answer_with({{"error", why}}, status);
}

/// The keys of a `Shown` in web/data.js, but for `found`.
void write_shown(std::uint64_t number, const query::Subject& subject, text::JsonOutput& json) {
    formats::write_entry(subject.game, number, json.key("entry"));
    const auto layout = formats::write_game_data(subject.game, *subject.walker, "", json.key("game"));
    if (layout) formats::write_artwork(*layout, json.key("artwork"));
}

/// The node of the main line at which the request's pattern or position first stands.
std::optional<std::size_t> first_match(const tools::Context& tool, const Request& request,
                                       const query::Subject& subject) {
    query::SearchOptions wanted;
    if (!request.text("pattern").empty()) wanted.patterns = {request.text("pattern")};
    if (!request.text("position").empty()) wanted.positions = {request.text("position")};
    query::Places places;
    try {
        query::Search{tool.catalog, tool.reading, wanted}.matches(subject, &places);
    } catch (const tools::UsageError&) {
        // The list tells of a mistake in the search, which must not keep the game shut.
    }
    if (places.empty()) return std::nullopt;
    std::size_t node = 0;
    for (const record::Move move : subject.game.main_line().moves()) {
        if (places.front() != nullptr && move.node <= places.front()) ++node;
    }
    return node;
}

/// A game without moves, from the request's `variant` and `position`.
record::Game set_up_board(const games::Catalog& catalog, const Request& request) {
    record::Game game;
    const std::string name = request.text("variant");
    game.variant = name.empty() ? &catalog.chess() : &tools::usable_variant(catalog, name);
    game.replayed = game.has_board = true;
    if (const std::string fen = request.text("position"); !fen.empty()) {
        const auto position = game.variant->start();
        const auto outcome = position->set_up(fen, games::Rigour::lenient);
        if (!outcome) throw tools::UsageError{text::printable("position: " + outcome.error())};
        game.start_fen = game.keep(position->fen());
    }
    return game;
}

Answer empty_board(const record::Game& game) {
    record::Walker walker;
    text::JsonOutput json;
    json.begin_object();
    write_shown(0, {game, "", &walker}, json);
    json.end_object();
    return answer_with(json);
}

Answer legal_moves(const record::Game& game) {
    record::Walker walker;
    text::JsonOutput json;
    formats::write_legal_moves(walker.start(game), json);
    return answer_with(json);
}

std::optional<games::Side> side_in(const Request& request) {
    for (const auto& [name, side] : tools::side_names) {
        if (name == request.text("side")) return side;
    }
    if (!request.text("side").empty()) throw tools::UsageError{"side needs white or black"};
    return std::nullopt;
}

/// Gives each of the explorer's top games its `number` in the archive.
void number_top_games(const Snapshot& archive, Json& games) {
    for (Json& game : games) {
        for (const Source& source : archive.sources) {
            for (const Source::Document& document : source.documents) {
                if (game["file"] == text::as_utf8(document.name))
                    game.emplace("number", document.games_before + game["game"].get<std::uint64_t>());
            }
        }
    }
}

}  // namespace

Site::Site(tools::Context& tool)
    : tool_{tool}, root_{random_path()}, ticket_{random_path()}, finder_{tool}, archive_{tool} {}

void Site::open_on(int port) {
    constexpr int usual_port = 80;
    port_ = port == usual_port ? "" : fmt::format(":{}", port);
    archive_.look();
}

std::string Site::address() const {
    return "http://127.0.0.1" + port_ + root_;
}

std::string Site::ticket() const {
    return "http://127.0.0.1" + port_ + ticket_;
}

Answer Site::answer(const Request& request) {
    // A site on the web can point its own name at this machine, but a browser then sends that name.
    if (request.host != "127.0.0.1" + port_ && request.host != "localhost" + port_)
        return refusal(403, "this server answers only under its own address");
    if (request.method != "GET" && request.method != "HEAD") return refusal(405, "this server only reads");
    const bool lacks_slash = request.path.size() < root_.size() && opens_with_secret(request.path + '/', root_);
    if (lacks_slash || (opens_with_secret(request.path, ticket_) && !ticket_used_.exchange(true)))
        return {.status = 302, .headers = {{"Location", root_}}};
    if (!opens_with_secret(request.path, root_)) return refusal(404, "open the address that pgn-serve has printed");
    try {
        return route(std::string_view{request.path}.substr(root_.size()), request);
    } catch (const tools::UsageError& error) {
        return refusal(400, error.what());
    } catch (const Stopped&) {
        return refusal(503, "this took too long, and was stopped; --time-limit allows more time");
    } catch (const std::exception& error) {
        return refusal(500, error.what());
    }
}

Answer Site::route(std::string_view name, const Request& request) {
    if (name.empty()) return {.body = formats::served_page(), .type = "text/html; charset=utf-8"};
    if (name == "api/archive") return state();
    if (name == "api/games") return list(request);
    if (name == "api/place") return place(request);
    if (name == "api/game") return game(request);
    if (name == "api/download") return download(request);
    if (name == "api/explorer") return explorer(request);
    if (name == "api/player") return player(request);
    if (name == "api/board") return empty_board(set_up_board(tool_.catalog, request));
    if (name == "api/moves") return legal_moves(set_up_board(tool_.catalog, request));
    return refusal(404, "there is no such page");
}

Answer Site::state() {
    const auto archive = archive_.now();
    if (!archive) {
        const auto [file, share] = archive_.progress();
        return answer_with({{"indexing", file}, {"share", share}});
    }
    std::vector<std::string> variants;
    for (const auto& [name, games] : archive->variants) variants.push_back(name);
    std::ranges::stable_sort(variants, std::greater{}, [&](const auto& name) { return archive->variants.at(name); });
    std::vector<std::string> troubles;
    for (const Source& source : archive->sources) std::ranges::copy(source.troubles, std::back_inserter(troubles));
    return answer_with(
        {{"version", archive->version}, {"games", archive->games}, {"variants", variants}, {"troubles", troubles}});
}

Answer Site::list(const Request& request) {
    const auto archive = archive_.wait(request.stop);
    const auto found = finder_.find(*archive, finder_.search_in(request), request.stop);
    const auto numbers = found->page(request.number("skip", 0), std::min(request.number("count", 50), most_listed));
    text::JsonOutput json;
    json.begin_object();
    json.key("count").count(found->count);
    json.texts("remarks", found->remarks);
    json.key("entries").begin_array();
    finder_.fetch(*archive, numbers, Detail::tags, request.stop, [&](std::uint64_t number, const query::Subject& game) {
        formats::write_entry(game.game, number, json);
    });
    json.end_array();
    json.end_object();
    return answer_with(json);
}

Answer Site::place(const Request& request) {
    const auto archive = archive_.wait(request.stop);
    const auto found = finder_.find(*archive, finder_.search_in(request), request.stop);
    const std::uint64_t game = std::min(request.number("number", 1) - 1, archive->games);
    return answer_with({{"before", found->games.count(0, game)},
                        {"after", found->games.count(game + 1)},
                        {"listed", found->games.has(game)}});
}

Answer Site::game(const Request& request) {
    const auto archive = archive_.wait(request.stop);
    const std::uint64_t number = request.number("number", 1);
    const bool is_shown = finder_.find(*archive, finder_.search_in({}), request.stop)->games.has(number - 1);
    Answer answer = refusal(
        404, fmt::format("There is no game {}. The archive has {}.", number, text::counted(archive->games, "game")));
    if (!is_shown) return answer;
    finder_.open(*archive, number, request.stop, [&](std::uint64_t, const query::Subject& subject) {
        text::JsonOutput json;
        json.begin_object();
        write_shown(number, subject, json);
        if (const auto node = first_match(tool_, request, subject)) json.key("found").count(*node);
        json.end_object();
        answer = answer_with(json);
    });
    return answer;
}

Answer Site::download(const Request& request) {
    const auto archive = archive_.wait(request.stop);
    const query::SearchOptions search = finder_.search_in(request);
    finder_.find(*archive, search, request.stop);  // a mistake has to be told before the first game
    const bool pdn = std::ranges::all_of(
        archive->paths(), [](const std::string& path) { return pipeline::Origin{.name = path}.named_pdn(); });
    return {.type = "application/x-chess-pgn",
            .headers = {{"Content-Disposition", fmt::format("attachment; filename=games.{}", pdn ? "pdn" : "pgn")}},
            .stream = [this, archive, search](const Sink& sink, const std::stop_token& stop) {
                finder_.download(*archive, search, sink, stop);
            }};
}

Answer Site::player(const Request& request) {
    const auto archive = archive_.wait(request.stop);
    const std::string condition =
        finder_.condition_for(*archive, request.text("player"), side_in(request), request.stop);
    if (condition.empty()) throw tools::UsageError{"this player has no such games"};
    return answer_with({{"where", condition}});
}

Answer Site::explorer(const Request& request) {
    const auto archive = archive_.wait(request.stop);
    tools::StatsOptions options{.report = tools::StatsReport::explorer,
                                .format = tools::StatsFormat::json,
                                .position = request.text("position"),
                                .moves = request.text("moves"),
                                .player = request.text("player"),
                                .side = side_in(request)};
    // With a condition in place of the name, the index need give only the player's games that reach the position.
    const std::string own =
        options.player.empty() ? "" : finder_.condition_for(*archive, options.player, options.side, request.stop);
    if (!own.empty()) {
        options.player.clear();
        options.side.reset();
    }
    const auto explore = [&](const std::vector<std::string>& where) {
        Reading reading{tool_, *archive, request.stop};
        reading.context.where = where;
        if (!own.empty()) reading.context.where.push_back(own);
        try {
            Json report = tools::report_value(reading.context, options);
            if (!request.stop.stop_requested()) return report;
        } catch (const tools::UsageError&) {
            if (!request.stop.stop_requested()) throw;  // a run that was cut short may not have met the player
        }
        throw Stopped{};
    };
    // The report shows the commonest variant. A condition slows it, so the wanted one is named only if that is another.
    Json report = explore(tool_.where);
    if (const std::string name = request.text("variant"); !name.empty()) {
        const std::string& wanted = tools::usable_variant(tool_.catalog, name).name;
        if (report.value("variant", wanted) != wanted)
            report = explore(finder_.search_in({.parameters = {{"variant", wanted}}}).where);
    }
    if (request.number("numbered", 0) != 0) number_top_games(*archive, report["top_games"]);
    return answer_with(report);
}

}  // namespace movetext::serve
