#pragma once

#include "tools/context.hpp"

namespace movetext::tools {

struct IndexOptions {
    bool check = false;  ///< only say whether each index is up to date
};

int make_indexes(Context& context, const IndexOptions& options);

}  // namespace movetext::tools
