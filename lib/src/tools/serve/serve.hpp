#pragma once

#include <string>

#include "tools/context.hpp"

namespace movetext::tools {

struct ServeOptions {
    int port = 0;  ///< 0 for a free one
    bool no_open = false;
    std::string time_limit = "60s";  ///< of a request
};

/// Runs until a signal ends the program. Who calls it links to movetext_server.
int serve_archive(Context& context, const ServeOptions& options);

}  // namespace movetext::tools
