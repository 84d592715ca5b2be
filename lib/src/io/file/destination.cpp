#include "io/file/destination.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <tuple>

#include "io/error.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

/// A path that names an open descriptor may lead to a regular file, which the shell has opened, perhaps to append.
std::optional<int> named_descriptor(std::string_view path) {
    if (path.empty() || path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
    if (path == "/dev/stderr") return STDERR_FILENO;
    for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
        if (path.starts_with(folder)) return text::parse_count(path.substr(folder.size()));
    }
    return std::nullopt;
}

/// With its closing slash; empty for a bare name.
std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

/// Unlike realpath(), this also follows a link to a file that does not exist yet.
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

}  // namespace

Destination::Destination(const std::string& path) : name_{path.empty() || path == "-" ? "standard output" : path} {
    if (const auto number = named_descriptor(path)) {
        descriptor_ = Descriptor::copy_of(*number);
    } else {
        open_path(path);
    }
    if (!descriptor_) fail(system_failure());
}

Destination::~Destination() {
    if (removal_) ::unlink(temporary_.c_str());
}

void Destination::open_path(const std::string& path) {
    struct stat old {};
    if (::stat(path.c_str(), &old) != 0) {
        if (errno == ENOENT) open_temporary(path, 0666);
    } else if (!S_ISREG(old.st_mode)) {
        descriptor_ = Descriptor{::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY)};
    } else if (::access(path.c_str(), W_OK) == 0) {
        replaces_file_ = true;
        open_temporary(path, 0600);
        // Only root may give a file away, and some file systems have no modes; neither is a reason to stop.
        std::ignore = ::fchown(descriptor_.number(), old.st_uid, old.st_gid);
        ::fchmod(descriptor_.number(), old.st_mode & 07777);
    }
}

void Destination::open_temporary(const std::string& path, unsigned mode) {
    target_ = behind_links(path);
    do {
        removal_.reset();
        const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
        temporary_ = fmt::format("{}.movetext-{}-{:x}.tmp", folder_of(target_), ::getpid(), now);
        removal_.emplace([this] { ::unlink(temporary_.c_str()); });
        descriptor_ = Descriptor{::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)};
    } while (!descriptor_ && errno == EEXIST);
    if (!descriptor_) fail(system_failure());
}

void Destination::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t size = ::write(descriptor_.number(), bytes.data(), bytes.size());
        if (size >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(size));
        } else if (errno == EPIPE) {
            throw ClosedPipe{};
        } else if (errno == EAGAIN) {
            descriptor_.wait(POLLOUT, forever);
        } else if (errno != EINTR) {
            fail(system_failure());
        }
    }
}

void Destination::commit() {
    // A power cut must not find the old file gone and the new one still in memory.
    if (replaces_file_ && ::fsync(descriptor_.number()) != 0 && errno != EINVAL) fail(system_failure());
    if (!descriptor_.close()) fail(system_failure());
    if (removal_ && std::rename(temporary_.c_str(), target_.c_str()) != 0) fail(system_failure());
    removal_.reset();
}

bool Destination::is_terminal() const {
    return ::isatty(descriptor_.number()) == 1;
}

void Destination::fail(std::string_view cause) const {
    throw Error{fmt::format("cannot write {}: {}", name_, cause)};
}

}  // namespace movetext::io
