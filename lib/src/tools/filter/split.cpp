#include "tools/filter/split.hpp"

#include <fmt/format.h>

#include "query/people/names.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {
namespace {

/// Beyond ASCII, this leaves out controls, spaces and the marks of direction.
bool suits_file_name(char32_t code) {
    if (code >= 0x80) return code >= 0xC0 && (code < 0x2000 || code > 0x206F) && code != 0x3000 && code != 0xFEFF;
    const auto byte = static_cast<char>(code);
    return text::is_letter(byte) || text::is_digit(byte) || byte == '-' || byte == '.';
}

/// Windows takes these for devices, whatever follows a dot.
bool names_device(std::string_view name) {
    const std::string stem = text::lower_case(name.substr(0, name.find('.')));
    if (stem == "con" || stem == "prn" || stem == "aux" || stem == "nul") return true;
    return stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && text::is_digit(stem[3]);
}

/// A user's text as a name that is safe on any common system, and leads out of no folder.
std::string plain_file_name(std::string_view value) {
    constexpr std::size_t most_bytes = 120;
    std::string name;
    while (!value.empty() && name.size() < most_bytes) {
        const auto [code, size] = text::first_character(value);
        value.remove_prefix(size);
        if (suits_file_name(code)) {
            text::append_utf8(code, name);
        } else if (!name.ends_with('_')) {
            name += '_';
        }
    }
    name.erase(name.find_last_not_of("._") + 1);
    name.erase(0, name.find_first_not_of("._-"));
    if (name.empty()) return "unknown";
    return names_device(name) ? "_" + name : name;
}

}  // namespace

Splitter::Splitter(Outputs& outputs, std::string folder, const FilterOptions& options, const MatchWriter& writer)
    : outputs_{outputs},
      folder_{std::move(folder)},
      overwrite_{options.force},
      writer_{writer},
      field_{options.split_by},
      games_per_file_{static_cast<std::uint64_t>(text::parse_count(options.split_by).value_or(0))} {
    if (games_per_file_ == 0 && (!syntax::is_tag_name(field_.name()) || text::is_digit(field_.name()[0])))
        throw UsageError{"--split-by: \"{}\" is neither a tag nor a number of games", field_.name()};
    if (folder_ == "-") throw UsageError{"with --split-by, -o names a folder"};
    outputs.make_folder(folder_);
    if (!folder_.empty() && !folder_.ends_with('/')) folder_ += '/';
}

std::vector<std::string> Splitter::values_of(const query::Subject& subject) const {
    if (games_per_file_ > 0) return {};
    const auto value_for = [&](games::Side side) {
        const std::string value =
            field_.text({subject.game, subject.file, subject.walker, subject.notation, side}).value_or("");
        return record::is_unknown(value) ? "" : value;
    };
    std::vector<std::string> values{value_for(games::Side::white)};
    if (field_.is_player()) {
        if (std::string black = value_for(games::Side::black); black != values[0]) values.push_back(std::move(black));
    }
    return values;
}

void Splitter::write(const std::vector<std::string>& values, std::string_view game, std::string_view extension) {
    if (games_per_file_ > 0) write_under(fmt::format("{:06}", games_++ / games_per_file_ + 1), game, extension);
    for (const std::string& value : values) write_under(value, game, extension);
}

io::Output& Splitter::open_file(const std::string& value, std::string_view extension) {
    std::string name = plain_file_name(value);
    // Names must differ by more than letter case or accents. No plain name has a tilde.
    if (const int uses = ++name_uses_[query::folded(name)]; uses > 1) name += fmt::format("~{}", uses);
    const std::string path = (folder_ + name).append(extension);
    return outputs_.open({path, true, {.overwrite = overwrite_, .one_of_many = true}});
}

void Splitter::write_under(const std::string& value, std::string_view game, std::string_view extension) {
    constexpr std::size_t most_held_bytes = 16 << 20;
    const auto [entry, is_new] = file_of_value_.try_emplace(value);
    if (is_new) entry->second = &open_file(value, extension);
    entry->second->write(is_new ? writer_.format().head() : std::string{writer_.format().separator()});
    entry->second->write(game);
    held_bytes_ += game.size();
    if (held_bytes_ < most_held_bytes) return;
    for (const auto& [name, file] : file_of_value_) file->spill();
    held_bytes_ = 0;
}

void Splitter::close() {
    const std::string foot = writer_.format().foot();
    for (const auto& [name, file] : file_of_value_) {
        file->write(foot);
        file->close();
    }
}

}  // namespace movetext::tools
