#include "io/file/destination.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <vector>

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

}  // namespace

Destination::Destination(const std::string& path, bool overwrite)
    : name_{path.empty() || path == "-" ? "standard output" : path} {
    if (const auto number = named_descriptor(path)) {
        descriptor_ = Descriptor::copy_of(*number);
    } else {
        open_path(path, overwrite);
    }
    if (!descriptor_) fail(system_failure());
    identity_ = file_ ? identity_of(path) : identity_of(descriptor_.number());
    terminal_ = !file_ && ::isatty(descriptor_.number()) == 1;
}

void Destination::open_path(const std::string& path, bool overwrite) {
    struct stat old {};
    if (!overwrite && ::lstat(path.c_str(), &old) == 0 && !S_ISDIR(old.st_mode))
        throw Error{fmt::format("{} exists already; --force overwrites it", path)};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = Descriptor{::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY)};
    } else if (exists ? ::access(path.c_str(), W_OK) == 0 : errno == ENOENT) {
        descriptor_ = file_.emplace(path, overwrite).open();
    }
}

void Destination::write(std::string_view bytes) {
    if (bytes.empty()) return;
    if (file_ && !descriptor_) descriptor_ = file_->open();
    if (descriptor_ && descriptor_.write_all(bytes)) return;
    if (errno == EPIPE) throw ClosedPipe{};
    fail(system_failure());
}

void Destination::rest() {
    if (file_ && !descriptor_.close()) fail(system_failure());
}

void Destination::close() {
    if (!descriptor_.close() || (file_ && !file_->seal())) fail(system_failure());
}

void Destination::commit(std::span<Destination* const> destinations) {
    std::vector<Destination*> files{destinations.begin(), destinations.end()};
    std::erase_if(files, [](const Destination* destination) { return destination->is_stream(); });
    std::size_t done = 0;
    int cause = 0;
    without_interrupts([&] {
        while (done < files.size() && files[done]->file_->install(done + 1 < files.size())) ++done;
        cause = errno;
        for (std::size_t i = done; done < files.size() && i > 0; --i) files[i - 1]->file_->undo();
    });
    errno = cause;
    if (done < files.size()) files[done]->fail(system_failure());
}

void Destination::fail(std::string_view cause) const {
    throw Error{fmt::format("cannot write {}: {}", name_, cause)};
}

}  // namespace movetext::io
