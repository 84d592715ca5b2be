#pragma once

#include <string>

namespace movetext::test {

/// The full path of a file given relative to the project's root.
std::string project_path(const std::string& relative);

std::string read_file(const std::string& path);

}  // namespace movetext::test
