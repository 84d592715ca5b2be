#include "io/file/new_folders.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "io/error.hpp"
#include "io/file/descriptor.hpp"

namespace movetext::io {

NewFolders::~NewFolders() {
    for (; !made_.empty(); made_.pop_back()) ::rmdir(made_.back().path.c_str());
}

void NewFolders::make(const std::string& path) {
    for (std::size_t end = 0; end < path.size();) {
        end = path.find('/', end + 1);
        const std::string name = path.substr(0, end);
        if (::mkdir(name.c_str(), 0777) == 0) {
            Folder& folder = made_.emplace_back();
            folder.path = name;
            folder.removal.emplace([&folder] { ::rmdir(folder.path.c_str()); });
        } else if (errno != EEXIST) {
            throw Error{fmt::format("cannot write {}: {}", name, system_failure())};
        }
    }
}

}  // namespace movetext::io
