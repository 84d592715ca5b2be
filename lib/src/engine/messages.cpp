#include "engine/messages.hpp"

#include <algorithm>
#include <span>

#include "text/strings.hpp"

namespace movetext::engine {
namespace {

using Keywords = std::span<const std::string_view>;

constexpr std::string_view info_keywords[] = {
    "depth",    "seldepth", "time",   "nodes",  "pv",      "multipv", "score",      "currmove", "currmovenumber",
    "hashfull", "nps",      "tbhits", "sbhits", "cpuload", "string",  "refutation", "currline", "wdl"};
constexpr std::string_view offer_keywords[] = {"default", "min", "max", "var"};
constexpr std::string_view after_offer_name[] = {"type"};

class Words {
public:
    explicit Words(std::string_view line) : words_{text::words(line)} {}

    bool done() const { return at_ == words_.size(); }
    std::string_view next() { return done() ? std::string_view{} : words_[at_++]; }
    std::optional<std::int64_t> number() { return parse_integer(next()); }

    std::vector<std::string> until(Keywords keywords) {
        std::vector<std::string> run;
        while (!done() && std::find(keywords.begin(), keywords.end(), words_[at_]) == keywords.end()) {
            run.emplace_back(next());
        }
        return run;
    }
    std::string phrase(Keywords keywords = {}) { return text::join(until(keywords), " "); }

private:
    std::vector<std::string_view> words_;
    std::size_t at_ = 0;
};

std::optional<Score> read_score(bool mate, Words& words) {
    constexpr std::int64_t largest = 1'000'000;
    const auto value = words.number();
    if (!value) return std::nullopt;
    return Score{mate, static_cast<int>(std::clamp(*value, -largest, largest))};
}

Info read_info(Words& words) {
    Info info;
    while (!words.done()) {
        const std::string_view word = words.next();
        if (word == "string") info.remark = words.phrase();
        if (word == "depth") info.depth = words.number().value_or(0);
        if (word == "nodes") info.nodes = words.number().value_or(0);
        if (word == "multipv") info.rank = words.number().value_or(1);
        if (word == "cp" || word == "mate") info.score = read_score(word == "mate", words);
        if (word == "lowerbound" || word == "upperbound") info.bound = true;
        if (word == "pv") info.line = words.until(info_keywords);
    }
    return info;
}

Message read_offer(Words& words) {
    if (words.next() != "name") return Unknown{};
    Offer offer{.name = words.phrase(after_offer_name)};
    while (!words.done()) {
        const std::string_view word = words.next();
        if (word == "type") offer.type = words.next();
        if (offer.type == "string") break;  // its default is free text
        if (word == "min") offer.least = words.number();
        if (word == "max") offer.most = words.number();
        if (word == "var") offer.choices.push_back(words.phrase(offer_keywords));
    }
    return offer;
}

BestMove read_best_move(Words& words) {
    const std::string_view move = words.next();
    return move == "(none)" || move == "0000" ? BestMove{} : BestMove{std::string{move}};
}

}  // namespace

Message parse_message(std::string_view line) {
    for (Words words{line}; !words.done();) {
        const std::string_view word = words.next();
        if (word == "info") return read_info(words);
        if (word == "bestmove") return read_best_move(words);
        if (word == "option") return read_offer(words);
        if (word == "uciok") return UciOk{};
        if (word == "readyok") return ReadyOk{};
        if (word == "id") return words.next() == "name" ? Message{Name{words.phrase()}} : Unknown{};
    }
    return Unknown{};
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
    return text::parse_as<std::int64_t>(word.substr(word.starts_with('+') ? 1 : 0));
}

}  // namespace movetext::engine
