#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/filter/filter.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::tools {

/// Filters for --in-place and --diff. Which games stay may depend on later ones, so the filter first handles a label
/// in the place of each game's text. The files are then read again, and the games without a label are dropped.
class KeptGames {
public:
    /// Opens the main output. Throws UsageError.
    KeptGames(Context& context, const FilterOptions& options);

    /// Appends the label to what the batch has written.
    static void write_label(const record::Game& game, const pipeline::Batch& batch);
    void add(std::string_view label);

    /// After the filter's run, whose tally learns of any input that fails now.
    void rewrite(query::Search& search, pipeline::Tally& tally);

private:
    Context& context_;
    std::string mark_;
    std::unique_ptr<Rewriter> rewriter_;
    std::map<std::string, std::vector<bool>, std::less<>> kept_;  ///< by file and number
};

}  // namespace movetext::tools
