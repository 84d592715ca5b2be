#pragma once

#include <memory>
#include <optional>
#include <string>

#include "io/file/input_file.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// "zip" or "tar" if libarchive takes these first bytes for such an archive, and otherwise empty.
std::string archive_kind(std::string_view head);

/// Whether the directory at the end of a regular file accounts for all of it, which it does not in a zip archive that
/// is cut short or joined to another.
bool is_one_zip(File& file);

/// The files in a zip or tar archive, in the order in which they are stored, and then those of any archive that
/// follows it. Anything else that follows counts as one more file.
class Archive {
public:
    struct Member {
        std::string name;
        std::unique_ptr<Source> source;  ///< of no use after the next call of next()
        bool has_data = true;            ///< unlike a link or a device
        std::string first_name;          ///< for a hard link, that of the member with its data
    };

    /// Reads the archive as a stream; `kind` is "zip" or "tar". Throws Error.
    Archive(std::unique_ptr<Source> source, std::string kind);
    /// Follows a zip archive's directory, so that a member with a damaged header cannot go unnoticed. Throws Error.
    explicit Archive(const std::shared_ptr<File>& seekable);

    /// Throws Error.
    std::optional<Member> next();

private:
    class Reading;
    class MemberSource;
    std::shared_ptr<Reading> reading_;
};

}  // namespace movetext::io
