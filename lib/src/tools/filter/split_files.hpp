#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/file/descriptor.hpp"
#include "io/file/signals.hpp"

namespace movetext::tools {

/// Any number of files that grow side by side, with one of them open at a time. They grow in a hidden folder and
/// take their names on commit(), so a run that fails or is interrupted leaves none. Failures throw io::Error.
class SplitFiles {
public:
    /// The folder is made if need be. Without `overwrite`, a name that is taken is a failure.
    SplitFiles(std::string folder, bool overwrite);
    SplitFiles(const SplitFiles&) = delete;
    SplitFiles& operator=(const SplitFiles&) = delete;
    ~SplitFiles();

    /// Begins a file, and gives its number.
    std::size_t add(std::string_view name);
    void write(std::size_t file, std::string_view bytes);
    void commit();

    std::size_t size() const { return files_.size(); }
    bool replaces_files() const { return replaces_files_; }

private:
    struct File {
        std::string path;
        std::string held;  ///< not yet written
        bool replaces = false;
    };

    void open_staging();
    void write_held(std::size_t file, bool last);
    void put_in_place(std::size_t file) const;
    void remove_staging() const;

    std::string folder_;
    bool overwrite_;
    bool replaces_files_ = false;
    std::vector<File> files_;
    std::size_t held_bytes_ = 0;

    std::string staging_path_;
    io::Descriptor staging_;
    std::atomic<std::size_t> staged_ = 0;  ///< the number of files, for a signal handler
    std::optional<io::OnInterrupt> removal_;
};

}  // namespace movetext::tools
