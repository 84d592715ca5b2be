#pragma once

#include <sys/stat.h>

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace movetext::io {

/// Tells files apart, whatever names and links lead to them.
struct Identity {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;  ///< of its folder, for a file that is yet to be made
    std::string new_name;     ///< of such a file

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 of a defaulted comparison for a pointer
    friend auto operator<=>(const Identity&, const Identity&) = default;
};

/// A regular file at one moment.
struct FileState {
    Identity identity;
    std::uint64_t size = 0;
    std::uint64_t changed = 0;  ///< in nanoseconds

    friend bool operator==(const FileState&, const FileState&) = default;
};

/// Nothing for a pipe, a device, a folder or what does not exist.
std::optional<FileState> state_in(const struct stat& status);
std::optional<FileState> state_of(const std::string& path);
std::optional<FileState> state_of(int descriptor);

/// Of whatever is open, also a pipe.
Identity identity_of(int descriptor);

/// Of the file that writing to `path` would replace or make.
Identity identity_of(const std::string& path);

/// With its closing slash; empty for a bare name.
std::string folder_of(const std::string& path);

/// Without its folders, also those of a member of an archive from Windows.
std::string bare_name(const std::string& path);

/// Unlike realpath(), this also follows a link to a file that does not exist yet.
std::string behind_links(std::string path);

}  // namespace movetext::io
