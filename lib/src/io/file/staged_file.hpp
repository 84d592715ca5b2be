#pragma once

#include <optional>
#include <string>

#include "io/file/descriptor.hpp"
#include "io/file/signals.hpp"

namespace movetext::io {

/// A regular file's new contents. They grow in a hidden file beside it, which is removed on destruction or an
/// interrupt. A call that gives false has left the cause in `errno`.
class StagedFile {
public:
    /// Without `overwrite`, a file that another program makes meanwhile is spared. `model` gives the permissions; by
    /// default that is the file which is replaced.
    StagedFile(const std::string& path, bool overwrite, const std::string& model);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() { remove_hidden_files(); }

    /// For appending; the first call makes the hidden file.
    Descriptor open();

    /// Once all is written: takes over the model's owner, group and mode. Where that is the file which is replaced, it
    /// waits for the disk.
    bool seal();
    /// Renames the new contents into place, so that no moment sees half of them. With `undoable`, the old ones are kept
    /// for undo().
    bool install(bool undoable);
    void undo();

    bool replaces() const { return replaces_; }
    /// After seal(): whether the old file has other hard links.
    bool leaves_links() const { return leaves_links_; }

private:
    void remove_hidden_files() const;

    std::string target_;
    std::string model_;  ///< empty for the permissions of a new file
    std::string staged_;
    std::string backup_;
    bool overwrite_;
    bool replaces_ = false;
    bool made_ = false;
    bool leaves_links_ = false;
    bool keeps_backup_ = false;  ///< it could not be put back, and so is the only copy
    std::optional<OnInterrupt> removal_;
};

}  // namespace movetext::io
