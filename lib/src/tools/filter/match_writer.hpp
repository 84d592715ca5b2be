#pragma once

#include <memory>
#include <string>

#include "tools/filter/filter.hpp"

namespace movetext::tools {

/// Turns matches into text: as they were written, or in the format that was asked for.
class MatchWriter {
public:
    MatchWriter(Context& context, const FilterOptions& options);

    const formats::Writer& format() const { return *writer_; }
    /// For a file of games from this origin, such as ".pgn".
    std::string_view extension(const pipeline::Batch& batch) const;

    /// Appends a game to what the batch has written, without the format's separator.
    void write(const record::Game& game, const pipeline::Batch& batch) const;
    /// The same with marks at the places, or with rows for them alone, if it `wants_places`.
    void write(const record::Game& game, const pipeline::Batch& batch, const query::Places& places) const;
    std::string_view pass_on(std::string_view written) { return writer_->pass_on(written); }
    bool wants_places() const { return !mark_.empty() || chooses_rows_; }

private:
    bool keeps_source(const pipeline::Batch& batch) const;

    std::string mark_;
    bool chooses_rows_;
    const formats::Format* format_;  ///< null if none was asked for
    std::unique_ptr<formats::Writer> writer_;
};

}  // namespace movetext::tools
