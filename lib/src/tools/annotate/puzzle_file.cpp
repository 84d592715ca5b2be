#include "tools/annotate/puzzle_file.hpp"

#include "text/strings.hpp"

namespace movetext::tools {
namespace {

const formats::Format& puzzle_format(const std::string& path) {
    const formats::Format* named = formats::format_of_path(path);
    return named ? *named : formats::format_named("pgn");
}

}  // namespace

PuzzleFile::PuzzleFile(Context& context, const std::string& path)
    : context_{context},
      writer_{puzzle_format(path).make_writer({})},
      output_{context.outputs.open({path, formats::format_of_path(path) != nullptr})} {
    output_.write(writer_->head());
}

pipeline::Commit PuzzleFile::add(std::span<const record::Game> puzzles, const pipeline::Batch& batch) {
    std::string written;
    for (const record::Game& puzzle : puzzles) {
        written += writer_->separator();
        writer_->write(puzzle, io::bare_name(batch.origin.name), batch.walker, written);
    }
    if (written.empty()) return {};
    return [this, written = std::move(written), added = puzzles.size()] {
        output_.write(std::string_view{written}.substr(count_ == 0 ? writer_->separator().size() : 0));
        count_ += added;
    };
}

void PuzzleFile::conclude() {
    output_.write(writer_->foot());
    context_.note(text::counted(count_, "puzzle") + " found");
}

}  // namespace movetext::tools
