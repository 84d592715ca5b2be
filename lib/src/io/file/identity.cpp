#include "io/file/identity.hpp"

#include <unistd.h>

#include <array>
#include <climits>

namespace movetext::io {
namespace {

Identity identity_in(const struct stat& status) {
    return {.device = static_cast<std::uint64_t>(status.st_dev), .inode = status.st_ino};
}

}  // namespace

std::optional<FileState> state_in(const struct stat& status) {
    if (!S_ISREG(status.st_mode)) return std::nullopt;
#ifdef __APPLE__
    const timespec changed = status.st_mtimespec;
#else
    const timespec changed = status.st_mtim;
#endif
    constexpr std::uint64_t second = 1'000'000'000;
    const std::uint64_t time =
        static_cast<std::uint64_t>(changed.tv_sec) * second + static_cast<std::uint64_t>(changed.tv_nsec);
    return FileState{identity_in(status), static_cast<std::uint64_t>(status.st_size), time};
}

std::optional<FileState> state_of(const std::string& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? state_in(status) : std::nullopt;
}

std::optional<FileState> state_of(int descriptor) {
    struct stat status {};
    return ::fstat(descriptor, &status) == 0 ? state_in(status) : std::nullopt;
}

Identity identity_of(int descriptor) {
    struct stat status {};
    ::fstat(descriptor, &status);
    return identity_in(status);
}

Identity identity_of(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) == 0) return identity_in(status);
    const std::string target = behind_links(path);
    const std::string folder = folder_of(target);
    ::stat((folder + '.').c_str(), &status);
    Identity identity = identity_in(status);
    identity.new_name = target.substr(folder.size());
    return identity;
}

std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string bare_name(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string behind_links(std::string path) {
    constexpr int most_links = 40;
    std::array<char, PATH_MAX> link{};
    for (int count = 0; count < most_links; ++count) {
        const ssize_t size = ::readlink(path.c_str(), link.data(), link.size());
        if (size <= 0) break;
        path = link[0] == '/' ? "" : folder_of(path);
        path.append(link.data(), static_cast<std::size_t>(size));
    }
    return path;
}

}  // namespace movetext::io
