#pragma once

#include <optional>

#include "pipeline/index/block.hpp"
#include "query/search/search.hpp"
#include "tools/context.hpp"

// How a search joins a run.
namespace movetext::tools {

/// For use_indexes(); nothing if an index lacks what is asked about. With `whole`, the matches are read from their
/// source.
std::optional<pipeline::index::Request> demand_of(query::Search& search, bool whole);

/// After the run, says what was asked for in vain. Throws UsageError where that looks like a slip.
void review(const Context& context, const query::Search& search);

}  // namespace movetext::tools
