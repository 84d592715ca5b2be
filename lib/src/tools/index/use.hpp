#pragma once

#include <string>

#include "pipeline/index/question.hpp"
#include "tools/context.hpp"

namespace movetext::tools {

/// Stands for the release and for every option that decides how games are read.
std::string reading_signature(const Context& context);

/// Lets the run answer from the index of each input that has a sound one, and notes those that it passes over. If
/// Context::where is set, it becomes the question's search.
void use_indexes(Context& context, pipeline::index::Question question);

/// For a file that has been replaced, since its index holds the old tags. Says whether there was one.
bool remove_index_of(const std::string& path);

}  // namespace movetext::tools
