#pragma once

#include <string>

namespace movetext::formats {

/// The viewer's page without games, which asks its server for them.
std::string served_page();

}  // namespace movetext::formats
