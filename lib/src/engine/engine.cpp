#include "engine/engine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/failure.hpp"
#include "io/file/identity.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::engine {
namespace {

constexpr std::size_t most_offers = 10'000;

/// Each iteration of a search takes a few times as long as all before it, and the engine may be silent meanwhile.
constexpr int iteration_growth = 10;

std::string shown(std::string_view words, std::size_t most = 60) {
    return text::printable(text::clipped(text::as_utf8(text::trim(words)), most));
}

}  // namespace

Engine::Engine(const Setup& setup) : setup_{setup}, process_{setup.program}, name_{io::bare_name(setup.program)} {
    introduce();
    // The same position should always get the same score, whichever side is to move.
    prefer("Threads", "1");
    prefer("OwnBook", "false");
    prefer("UCI_AnalyseMode", "true");
    prefer("Analysis Contempt", "Off");
    for (const Setting& setting : setup.settings) apply(setting);
    synchronise();
}

Engine::~Engine() {
    const auto deadline = Clock::now() + std::chrono::milliseconds{250};
    try {
        process_.write_line("quit", deadline);
        while (process_.read_line(deadline)) {
        }
    } catch (const Failure&) {  // it has ended, as it was asked to
    }
}

std::string Engine::description() const {
    return fmt::format("{}, {}", shown(name_), setup_.limits.words());
}

bool Engine::plays(const games::Position& start) const {
    if (start.shuffled_castling() && offer("UCI_Chess960") == nullptr) return false;
    const std::string& rules = start.variant().engine_name;
    const Offer* variants = offer("UCI_Variant");
    return variants == nullptr ? rules == "chess" : !rules.empty() && !wanted_instead(*variants, rules);
}

void Engine::new_game(const games::Position& start) {
    if (rules_ != start.variant().engine_name) {
        rules_ = start.variant().engine_name;
        prefer("UCI_Variant", rules_);
    }
    prefer("UCI_Chess960", start.shuffled_castling() ? "true" : "false");
    prefer("Clear Hash", "");  // the protocol does not promise that `ucinewgame` does it
    send("ucinewgame");
    synchronise();
}

Opinion Engine::search(const std::string& position) {
    send("position " + position);
    send("go " + setup_.limits.words());
    const auto start = Clock::now();
    auto deadline = start + setup_.timeout + std::chrono::milliseconds{setup_.limits.movetime};
    for (Search search{setup_.limits};;) {
        Message message = receive(deadline, "go");
        if (const auto* best = std::get_if<BestMove>(&message)) return search.conclude(*best);
        if (auto* info = std::get_if<Info>(&message); info != nullptr && search.take(std::move(*info))) {
            deadline = start + setup_.timeout + (Clock::now() - start) * iteration_growth;
        }
    }
}

Opinion Engine::search_two_lines(const std::string& position) {
    apply({"MultiPV", "2"});
    Opinion opinion = search(position);
    prefer("MultiPV", "1");
    for (const Setting& setting : setup_.settings) {
        if (text::equal_ignoring_case(setting.name, "MultiPV")) apply(setting);
    }
    return opinion;
}

std::vector<std::string> Engine::legal_moves(const std::string& position) {
    send("position " + position);
    send("go perft 1");
    std::vector<std::string> moves;
    for (const auto deadline = Clock::now() + setup_.timeout; moves.size() < most_offers;) {
        const auto line = process_.read_line(deadline);
        if (!line) break;
        if (line->starts_with("Nodes searched")) return moves;
        if (text::trim(*line).ends_with(": 1")) moves.emplace_back(line->substr(0, line->find(':')));
    }
    throw Failure{"did not list its moves"};
}

void Engine::introduce() {
    offers_.clear();
    send("uci");
    for (const auto deadline = Clock::now() + setup_.timeout;;) {
        Message message = receive(deadline, "uci");
        if (std::holds_alternative<UciOk>(message)) return;
        if (auto* name = std::get_if<Name>(&message)) name_ = std::move(name->text);
        if (auto* option = std::get_if<Offer>(&message)) offers_.push_back(std::move(*option));
        if (offers_.size() > most_offers) throw Failure{"lists options without end"};
    }
}

void Engine::apply(const Setting& setting) {
    const Offer* option = offer(setting.name);
    if (option == nullptr) throw Failure{fmt::format("has no option \"{}\"", setting.name)};
    if (const auto wanted = wanted_instead(*option, setting.value)) {
        throw Failure{fmt::format("wants {} for {}, not \"{}\"", *wanted, option->name, setting.value)};
    }
    prefer(setting.name, setting.value);
    if (option->name == "VariantPath") introduce();  // Fairy-Stockfish now offers that file's games too
}

void Engine::prefer(std::string_view name, std::string_view value) {
    const Offer* option = offer(name);
    if (option == nullptr || wanted_instead(*option, value)) return;
    send(option->type == "button" ? "setoption name " + option->name
                                  : fmt::format("setoption name {} value {}", option->name, value));
}

const Offer* Engine::offer(std::string_view name) const {
    const auto found = std::find_if(offers_.begin(), offers_.end(),
                                    [&](const Offer& option) { return text::equal_ignoring_case(option.name, name); });
    return found == offers_.end() ? nullptr : &*found;
}

void Engine::synchronise() {
    send("isready");
    const auto deadline = Clock::now() + setup_.timeout;
    while (!std::holds_alternative<ReadyOk>(receive(deadline, "isready"))) {
    }
}

void Engine::send(std::string command) {
    process_.write_line(std::move(command), Clock::now() + setup_.timeout);
}

Message Engine::receive(Clock::time_point deadline, std::string_view command) {
    constexpr std::size_t most_remarks = 6;
    const auto with_remarks = [&](const std::string& fault) {
        return Failure{remarks_.empty() ? fault : fault + "; it printed \"" + text::join(remarks_, " ") + "\""};
    };
    std::optional<std::string_view> line;
    try {
        line = process_.read_line(deadline);
    } catch (const Failure& failure) {
        throw with_remarks(failure.what());
    }
    if (!line) {
        throw with_remarks(fmt::format("did not answer \"{}\" in time (--timeout is {})", command,
                                       text::counted(setup_.timeout.count(), "second")));
    }
    Message message = parse_message(*line);
    const Info* info = std::get_if<Info>(&message);
    const std::string_view remark = info != nullptr                            ? std::string_view{info->remark}
                                    : std::holds_alternative<Unknown>(message) ? text::trim(*line)
                                                                               : "";
    if (!remark.empty()) remarks_.push_back(shown(remark, 200));
    if (remarks_.size() > most_remarks) remarks_.erase(remarks_.begin());
    if (std::holds_alternative<UciOk>(message) || std::holds_alternative<BestMove>(message)) remarks_.clear();
    return message;
}

}  // namespace movetext::engine
