#pragma once

#include <memory>

#include "io/source.hpp"

namespace movetext::io {

/// Reads `source` on a thread of its own, a few blocks ahead. A decoder then keeps its window in one core's cache,
/// instead of moving it to whichever thread asks next. It lends its blocks. The source must never wait for a pipe.
std::unique_ptr<Source> ahead_source(std::unique_ptr<Source> source);

}  // namespace movetext::io
