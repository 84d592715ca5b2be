#include "tools/filter/repeat_log.hpp"

#include <fmt/format.h>

#include "formats/pgn/writer.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {

RepeatLog::RepeatLog(Outputs& outputs, const FilterOptions& options) {
    if (!options.duplicates_path.empty()) games_ = &outputs.open({options.duplicates_path, Holds::extract});
    if (!options.list_path.empty()) list_ = &outputs.open({options.list_path, Holds::report});
}

std::string RepeatLog::source_of(const record::Game& game, record::Walker& walker) const {
    std::string source;
    if (games_ != nullptr) formats::write_source(game, walker, source);
    return source;
}

void RepeatLog::add(std::string_view document, std::uint64_t number, std::string_view kept, std::string_view source) {
    ++dropped_;
    if (list_ != nullptr)
        list_->write(text::printable(fmt::format("{}: game {} repeats {}", document, number, kept)) + "\n");
    if (games_ != nullptr) games_->write(source);
}

}  // namespace movetext::tools
