#pragma once

#include <string>
#include <string_view>

#include "record/edits.hpp"

// The comments that record what was mended.
namespace movetext::repair {

std::string remark(std::string_view words);

/// Adds a remark after the move that ends at `at`, and after any `!` or `?` that belongs to it.
void remark_after(std::size_t at, std::string_view words, record::Edits& edits);

}  // namespace movetext::repair
