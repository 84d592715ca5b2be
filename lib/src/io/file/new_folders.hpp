#pragma once

#include <deque>
#include <optional>
#include <string>

#include "io/file/signals.hpp"

namespace movetext::io {

/// Folders that were made for outputs. Unless they are kept, destruction or an interrupt removes those that are empty.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;
    ~NewFolders();

    /// Makes the folder and its parents, as far as they are missing. Throws Error.
    void make(const std::string& path);
    void keep() { made_.clear(); }

private:
    struct Folder {
        std::string path;
        std::optional<OnInterrupt> removal;
    };

    std::deque<Folder> made_;
};

}  // namespace movetext::io
