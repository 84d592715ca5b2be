#include "tools/filter/split.hpp"

#include <fmt/core.h>

#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {

Splitter::Splitter(const std::string& folder, const FilterOptions& options, const MatchWriter& writer)
    : writer_{writer},
      field_{options.split_by},
      games_per_file_{static_cast<std::uint64_t>(text::parse_count(options.split_by).value_or(0))},
      files_{folder, options.force} {
    if (games_per_file_ == 0 && (!syntax::is_tag_name(field_.name()) || text::is_digit(field_.name()[0]))) {
        throw UsageError{
            fmt::format("--split-by: \"{}\" is neither a tag nor a number of games", text::printable(field_.name()))};
    }
    if (folder == "-") throw UsageError{"with --split-by, -o names a folder"};
}

std::vector<std::string> Splitter::values_of(const query::Subject& subject) const {
    if (games_per_file_ > 0) return {};
    const auto value_for = [&](games::Side side) {
        const std::string value =
            field_.text({subject.game, subject.file, subject.walker, subject.notation, side}).value_or("");
        return query::is_unknown(value) ? "" : value;
    };
    std::vector<std::string> values{value_for(games::Side::white)};
    if (field_.is_player()) {
        if (std::string black = value_for(games::Side::black); black != values[0]) values.push_back(std::move(black));
    }
    return values;
}

void Splitter::write(const std::vector<std::string>& values, std::string_view game, const pipeline::Batch& batch) {
    if (games_per_file_ > 0) write_under(fmt::format("{:06}", games_++ / games_per_file_ + 1), game, batch);
    for (const std::string& value : values) write_under(value, game, batch);
}

void Splitter::write_under(const std::string& value, std::string_view game, const pipeline::Batch& batch) {
    const auto [entry, is_new] = file_of_value_.try_emplace(value);
    if (is_new) entry->second = files_.add(names_.claim(value).append(writer_.extension(batch)));
    files_.write(entry->second, is_new ? writer_.format().head() : std::string{writer_.format().separator()});
    files_.write(entry->second, game);
}

void Splitter::commit(const Context& context, const pipeline::Tally& tally) {
    if (tally.failed_files > 0 && files_.replaces_files())
        return context.say("no file is written or replaced, because an input could not be read in full");
    const std::string ending = writer_.format().foot();
    for (std::size_t file = 0; file < files_.size(); ++file) files_.write(file, ending);
    files_.commit();
    context.say(text::counted(files_.size(), "file") + " written");
}

}  // namespace movetext::tools
