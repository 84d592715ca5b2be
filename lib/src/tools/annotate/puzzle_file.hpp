#pragma once

#include <memory>
#include <span>
#include <string>

#include "formats/format.hpp"
#include "tools/context.hpp"

namespace movetext::tools {

/// The file of --puzzles, in the format that its name asks for, or else PGN.
class PuzzleFile {
public:
    PuzzleFile(Context& context, const std::string& path);

    /// Gives the step that adds them to the file, so that they come in the order of their games.
    pipeline::Commit add(std::span<const record::Game> puzzles, const pipeline::Batch& batch);
    /// Ends the file, and says how many it holds.
    void conclude();

private:
    const Context& context_;
    std::unique_ptr<formats::Writer> writer_;
    io::Output& output_;
    std::size_t count_ = 0;
};

}  // namespace movetext::tools
