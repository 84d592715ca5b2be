#include "api/access.hpp"
#include "formats/format.hpp"
#include "io/file/names.hpp"
#include "io/output.hpp"
#include "text/unicode.hpp"

namespace movetext {

Format format_of(const std::string& path) {
    const formats::Format* format = formats::format_of_path(path);
    const std::string_view name = format != nullptr ? format->name : io::format_promised_by(path).empty() ? "pgn" : "";
    if (name == "pgn") return Format::pgn;
    if (name == "pdn") return Format::pdn;
    if (name == "jsonl") return Format::jsonl;
    throw Error{text::printable(path) + ": games can be written as .pgn, .pdn or .jsonl"};
}

std::string to_text(const Game& game, Format format) {
    const record::Game& record = Access::record_of(game);
    if (record.oversized) throw Error{"the game is past a limit, so it cannot be written"};
    std::string text;
    record::Walker walker;
    const std::string_view name = format == Format::jsonl ? "jsonl" : format == Format::pdn ? "pdn" : "pgn";
    formats::format_named(name).make_writer({})->write(record, Access::provenance_of(game).file, walker, text);
    return text;
}

struct Writer::State {
    io::Output output;
    Format format;
};

Writer::Writer(const std::string& path, Format format)
    : state_{api::guarded([&] {
          return new State{io::Output{path}, format};
      })} {}
Writer::Writer(Writer&& other) noexcept = default;
Writer& Writer::operator=(Writer&& other) noexcept = default;
Writer::~Writer() = default;

void Writer::write(const Game& game) {
    api::guarded([&] { state_->output.write(to_text(game, state_->format)); });
}

void Writer::commit() {
    api::guarded([&] { state_->output.commit(); });
}

}  // namespace movetext
