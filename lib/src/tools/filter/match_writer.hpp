#pragma once

#include <optional>
#include <string>

#include "reader/game_reader.hpp"
#include "tools/filter/filter.hpp"

namespace movetext::tools {

/// Turns matches into text: as they were written, or in the format that was asked for.
class MatchWriter {
public:
    /// Adjusts the context's reading to the format.
    MatchWriter(Context& context, const FilterOptions& options);

    const Layout& layout() const { return layout_; }
    /// For a file of games from this origin, such as ".pgn".
    std::string extension(const pipeline::Batch& batch) const;

    /// Serves one batch, on one thread.
    class Pen {
    public:
        Pen(const MatchWriter& writer, const pipeline::Batch& batch) : writer_{writer}, batch_{batch} {}

        /// Appends a game, without the layout's separator.
        void write(const record::Game& game, std::string& out);

    private:
        record::Game read_in_full(const record::Game& game);

        const MatchWriter& writer_;
        const pipeline::Batch& batch_;
        std::optional<reader::GameReader> reader_;
    };

private:
    const games::Catalog& catalog_;
    reader::ReadOptions reading_;  ///< only a match is worth a tree, so it is read a second time, with these
    std::optional<Format> format_;
    Layout layout_;
    bool keeps_source_ = false;  ///< PGN and PDN go out as they came in
};

}  // namespace movetext::tools
