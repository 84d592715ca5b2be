#include "io/file/staged_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <tuple>
#include <vector>

#ifdef __linux__
#include <sys/xattr.h>
#endif

#include "io/file/identity.hpp"

namespace movetext::io {
namespace {

/// Where a file has such a list, its mode alone would give the group more than it had. A new file has its folder's
/// default list, which may let others in.
bool copy_access_list([[maybe_unused]] const std::string& from, [[maybe_unused]] const Descriptor& to) {
#ifdef __linux__
    constexpr const char* name = "system.posix_acl_access";
    std::vector<char> list(64 << 10);
    const ssize_t size = ::getxattr(from.c_str(), name, list.data(), list.size());
    if (size > 0) return ::fsetxattr(to.number(), name, list.data(), static_cast<std::size_t>(size), 0) == 0;
    ::fremovexattr(to.number(), name);
#endif
    return true;
}

}  // namespace

StagedFile::StagedFile(const std::string& path, bool overwrite, const std::string& model)
    : target_{behind_links(path)}, overwrite_{overwrite}, replaces_{::access(target_.c_str(), F_OK) == 0} {
    model_ = model.empty() && replaces_ ? target_ : model;
    static std::atomic<std::uint64_t> count = 0;
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    const std::string stem = fmt::format("{}.movetext-{}-{:x}-{}", folder_of(target_), ::getpid(), now, ++count);
    staged_ = stem + ".tmp";
    backup_ = stem + ".old.tmp";
    removal_.emplace([this] { remove_hidden_files(); });
}

void StagedFile::remove_hidden_files() const {
    ::unlink(staged_.c_str());
    if (replaces_ && !keeps_backup_) ::unlink(backup_.c_str());
}

Descriptor StagedFile::open() {
    const int creation = std::exchange(made_, true) ? 0 : O_CREAT | O_EXCL;
    return Descriptor{
        ::open(staged_.c_str(), O_WRONLY | O_APPEND | O_NOFOLLOW | O_CLOEXEC | creation, model_.empty() ? 0666 : 0600)};
}

bool StagedFile::seal() {
    struct stat old {};
    if (model_.empty() || ::stat(model_.c_str(), &old) != 0) return true;
    Descriptor file = open();
    if (!file) return false;
    // Only root may give a file away, but any member of a group may give it to that group.
    const bool keeps_group = ::fchown(file.number(), old.st_uid, old.st_gid) == 0 ||
                             ::fchown(file.number(), static_cast<uid_t>(-1), old.st_gid) == 0;
    leaves_links_ = model_ == target_ && old.st_nlink > 1;
    if (!keeps_group) {
        // People move between the group and the others, so each gets only what both had.
        const mode_t shared = old.st_mode & (old.st_mode >> 3) & 07;
        old.st_mode = (old.st_mode & 0700) | shared << 3 | shared;
    }
    if (!copy_access_list(keeps_group ? model_ : "", file)) old.st_mode &= 0700;
    ::fchmod(file.number(), old.st_mode & 07777);  // some file systems have no modes, which is no reason to stop
    // A power cut must not find the old file gone and the new one still in memory. What is made from another file
    // can be made again.
    return (model_ != target_ || ::fsync(file.number()) == 0 || errno == EINVAL) && file.close();
}

bool StagedFile::install(bool undoable) {
    if (replaces_ && undoable) std::ignore = ::link(target_.c_str(), backup_.c_str());
    if (!overwrite_ && !Descriptor{::open(target_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)})
        return false;
    return std::rename(staged_.c_str(), target_.c_str()) == 0;
}

void StagedFile::undo() {
    if (!replaces_) {
        ::unlink(target_.c_str());
    } else {
        keeps_backup_ = std::rename(backup_.c_str(), target_.c_str()) != 0;
    }
}

}  // namespace movetext::io
