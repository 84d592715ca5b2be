#include "tools/filter/repeats/repeat_log.hpp"

#include <fmt/format.h>

#include "formats/pgn/writer.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {

RepeatLog::RepeatLog(Outputs& outputs, const FilterOptions& options) {
    require_name_of_pgn(options.duplicates_path);
    if (!options.duplicates_path.empty()) games_ = &outputs.open({options.duplicates_path});
    if (!options.list_path.empty()) list_ = &outputs.open({options.list_path});
}

std::string RepeatLog::source_of(const record::Game& game, record::Walker& walker) const {
    std::string source;
    if (games_ != nullptr) formats::write_source(game, walker, source);
    return source;
}

std::uint64_t RepeatLog::label(const pipeline::Origin& origin, std::uint64_t number) {
    if (list_ == nullptr) return 0;
    if (documents_.empty() || documents_.back() != origin.name) documents_.push_back(origin.name);
    return (documents_.size() - 1) << number_bits | number;
}

std::string RepeatLog::place_of(std::uint64_t label) const {
    return fmt::format("{}: game {}", documents_[label >> number_bits], label % (std::uint64_t{1} << number_bits));
}

void RepeatLog::add(std::uint64_t dropped, std::uint64_t kept, std::string_view why, std::string_view source) {
    ++dropped_;
    if (list_ != nullptr) {
        const std::string line =
            fmt::format("{} repeats {}{}{}", place_of(dropped), place_of(kept), why.empty() ? "" : ", which ", why);
        list_->write(text::printable(line) + "\n");
    }
    if (games_ != nullptr) games_->write(source);
}

}  // namespace movetext::tools
