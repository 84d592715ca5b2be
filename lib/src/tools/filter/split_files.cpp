#include "tools/filter/split_files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstdlib>

#include "io/error.hpp"

namespace movetext::tools {
namespace {

constexpr std::size_t most_held_bytes = 16 << 20;

[[noreturn]] void fail_to_write(std::string_view path) {
    throw io::Error{fmt::format("cannot write {}: {}", path, io::system_failure())};
}

[[noreturn]] void refuse_to_overwrite(std::string_view path) {
    throw io::Error{fmt::format("{} exists already; --force overwrites it", path)};
}

/// It allocates nothing, because a signal handler needs it too.
std::array<char, 24> staged_name(std::size_t file) {
    std::array<char, 24> name{};
    std::to_chars(name.data(), name.data() + name.size() - 1, file);
    return name;
}

}  // namespace

SplitFiles::SplitFiles(std::string folder, bool overwrite) : folder_{std::move(folder)}, overwrite_{overwrite} {
    if (!folder_.empty() && !folder_.ends_with('/')) folder_ += '/';
}

SplitFiles::~SplitFiles() {
    if (staging_) remove_staging();
}

void SplitFiles::open_staging() {
    for (std::size_t slash = folder_.find('/', 1); slash != std::string::npos; slash = folder_.find('/', slash + 1)) {
        const std::string folder = folder_.substr(0, slash);
        if (::mkdir(folder.c_str(), 0777) != 0 && errno != EEXIST) fail_to_write(folder);
    }
    staging_path_ = folder_ + ".movetext-XXXXXX";
    if (::mkdtemp(staging_path_.data()) == nullptr) fail_to_write(folder_.empty() ? "this folder" : folder_);
    staging_ = io::Descriptor{::open(staging_path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (!staging_) fail_to_write(staging_path_);
    removal_.emplace([this] { remove_staging(); });
}

void SplitFiles::remove_staging() const {
    for (std::size_t file = 0; file < staged_; ++file) ::unlinkat(staging_.number(), staged_name(file).data(), 0);
    ::rmdir(staging_path_.c_str());
}

std::size_t SplitFiles::add(std::string_view name) {
    if (!staging_) open_staging();
    File file{.path = folder_ + std::string{name}};
    struct stat old {};
    file.replaces = ::lstat(file.path.c_str(), &old) == 0;
    if (file.replaces && S_ISDIR(old.st_mode)) throw io::Error{"cannot write " + file.path + ": it is a folder"};
    if (file.replaces && !overwrite_) refuse_to_overwrite(file.path);
    replaces_files_ |= file.replaces;
    files_.push_back(std::move(file));
    return staged_++;
}

void SplitFiles::write(std::size_t file, std::string_view bytes) {
    files_[file].held += bytes;
    held_bytes_ += bytes.size();
    if (held_bytes_ < most_held_bytes) return;
    for (std::size_t each = 0; each < files_.size(); ++each) {
        if (!files_[each].held.empty()) write_held(each, false);
    }
}

void SplitFiles::write_held(std::size_t file, bool last) {
    File& target = files_[file];
    io::Descriptor out{
        ::openat(staging_.number(), staged_name(file).data(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)};
    if (!out) fail_to_write(target.path);
    for (std::string_view bytes = target.held; !bytes.empty();) {
        const ssize_t size = ::write(out.number(), bytes.data(), bytes.size());
        if (size < 0 && errno != EINTR) fail_to_write(target.path);
        if (size > 0) bytes.remove_prefix(static_cast<std::size_t>(size));
    }
    // A power cut must not find the old file gone and the new one still in memory.
    if (last && target.replaces && ::fsync(out.number()) != 0 && errno != EINVAL) fail_to_write(target.path);
    if (!out.close()) fail_to_write(target.path);
    held_bytes_ -= target.held.size();
    std::string{}.swap(target.held);
}

void SplitFiles::put_in_place(std::size_t file) const {
    const std::string& path = files_[file].path;
    // Taking the name first spares a file that another program has made meanwhile.
    if (!overwrite_ && !io::Descriptor{::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)})
        errno == EEXIST ? refuse_to_overwrite(path) : fail_to_write(path);
    if (::renameat(staging_.number(), staged_name(file).data(), AT_FDCWD, path.c_str()) != 0) fail_to_write(path);
}

void SplitFiles::commit() {
    for (std::size_t file = 0; file < files_.size(); ++file) write_held(file, true);
    for (std::size_t file = 0; file < files_.size(); ++file) put_in_place(file);
    staged_ = 0;
}

}  // namespace movetext::tools
