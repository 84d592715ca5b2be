#pragma once

#include "query/usage_error.hpp"

namespace movetext::tools {

using query::UsageError;

}  // namespace movetext::tools
