#pragma once

#include <string>

namespace movetext::io {

/// The text of a small file such as a rules file, decompressed and decoded. Throws an Error that names it.
std::string read_whole_file(const std::string& path);

}  // namespace movetext::io
