#include <algorithm>
#include <filesystem>

#include "api/access.hpp"
#include "formats/format.hpp"
#include "io/file/names.hpp"
#include "io/output.hpp"
#include "text/unicode.hpp"
#include "tools/index/use.hpp"

namespace movetext {

namespace {

constexpr std::string_view format_names[] = {"pgn", "pdn", "jsonl"};  // in the order of Format

/// So that a change of the working folder before the commit does no harm.
std::string from_root(const std::string& path) {
    std::error_code failure;
    const std::filesystem::path whole = std::filesystem::absolute(path, failure);
    return path.empty() || path == "-" || failure ? path : whole.string();
}

}  // namespace

Format format_named(std::string_view name) {
    const auto* found = std::ranges::find(format_names, name);
    if (found == std::end(format_names))
        throw Error{"games can be written as pgn, pdn or jsonl, but not as " + text::printable(name)};
    return static_cast<Format>(found - std::begin(format_names));
}

Format format_of(const std::string& path) {
    if (const formats::Format* format = formats::format_of_path(path)) return format_named(format->name);
    const std::string_view other = io::format_promised_by(path);
    return other.empty() ? Format::pgn : format_named(other);
}

std::string to_text(const Game& game, Format format) {
    const record::Game& record = Access::record_of(game);
    if (record.oversized) throw Error{"the game is past a limit, so it cannot be written"};
    std::string text;
    record::Walker walker;
    const std::string_view name = format_names[static_cast<std::size_t>(format)];
    formats::format_named(name).make_writer({})->write(record, Access::provenance_of(game).file, walker, text);
    return text;
}

struct Writer::State {
    io::Output output;
    Format format;
    std::optional<io::FileState> guarded;  ///< the file that would be replaced, unless that is forced
    bool has_games = false;
};

Writer::Writer(const std::string& path, Format format, bool force)
    : state_{api::guarded([&] {
          return new State{io::Output{from_root(path)}, format};
      })} {
    if (!force && state_->output.replaces_file()) state_->guarded = io::state_of(path);
}

Writer::Writer(Writer&& other) noexcept = default;
Writer& Writer::operator=(Writer&& other) noexcept = default;
Writer::~Writer() = default;

void Writer::write(const Game& game) {
    const api::Provenance& from = Access::provenance_of(game);
    if (state_->guarded && from.is_file(*state_->guarded))
        throw Error{"these games come from " + text::printable(from.file) + "; write to another file, or pass force"};
    api::guarded([&] { state_->output.write(to_text(game, state_->format)); });
    state_->has_games = true;
}

void Writer::commit() {
    if (state_->guarded && state_->guarded->size > 0 && !state_->has_games)
        throw Error{"there are no games to replace " + text::printable(state_->output.name()) +
                    " with; force would empty it"};
    api::guarded([&] { state_->output.commit(); });
    if (state_->output.replaces_file()) tools::remove_index_of(state_->output.name());
}

}  // namespace movetext
