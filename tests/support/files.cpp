#include "support/files.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace movetext::test {

std::string project_path(const std::string& relative) {
    return MOVETEXT_ROOT "/" + relative;
}

std::string read_file(const std::string& path) {
    std::ifstream file{path, std::ios::binary};
    if (!file) throw std::runtime_error{"cannot open " + path};
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

}  // namespace movetext::test
