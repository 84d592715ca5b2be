// What a UCI engine prints. White space is free in that protocol, and a report that is written out again reads the
// same.
#include <fmt/format.h>

#include "engine/messages.hpp"
#include "fuzz.hpp"
#include "text/strings.hpp"

using namespace movetext;

namespace {

std::string written(const engine::Message& message) {
    if (const auto* best = std::get_if<engine::BestMove>(&message))
        return "bestmove " + (best->move.empty() ? "(none)" : best->move);
    const auto* info = std::get_if<engine::Info>(&message);
    if (info == nullptr) return std::to_string(message.index());
    std::string line = fmt::format("info depth {} nodes {} multipv {}", info->depth, info->nodes, info->rank);
    if (info->score) {
        line += fmt::format(" score {} {}{}", info->score->mate ? "mate" : "cp", info->score->value,
                            info->bound ? " lowerbound" : "");
    }
    return info->line.empty() ? line : line + " pv " + text::join(info->line, " ");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string line = fuzz::text_of(data, size);
    const engine::Message message = engine::parse_message(line);
    const std::string canonical = written(message);

    std::string spread = " ";
    for (const std::string_view word : text::words(line)) spread.append(word).append("\t ");
    fuzz::require(written(engine::parse_message(spread)) == canonical, "white space changes " + canonical);
    if (std::holds_alternative<engine::Info>(message) || std::holds_alternative<engine::BestMove>(message)) {
        fuzz::require(written(engine::parse_message(canonical)) == canonical, canonical + " does not read back");
    }
    return 0;
}
