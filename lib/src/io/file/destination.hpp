#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/file/descriptor.hpp"
#include "io/file/identity.hpp"
#include "io/file/staged_file.hpp"

namespace movetext::io {

/// Where output goes, unbuffered: into a stream or device as it comes, or into a StagedFile for a regular file.
/// Failures throw Error or ClosedPipe.
class Destination {
public:
    /// Without `overwrite`, a name that is taken is a failure.
    Destination(const std::string& path, bool overwrite);

    void write(std::string_view bytes);
    /// Gives up a file's descriptor until the next write.
    void rest();
    /// After the last write.
    void close();

    /// Puts the files among closed destinations in place: all of them, or none.
    static void commit(std::span<Destination* const> destinations);

    const std::string& name() const { return name_; }
    const Identity& identity() const { return identity_; }
    bool is_stream() const { return !file_; }
    bool is_terminal() const { return terminal_; }
    bool replaces_file() const { return file_ && file_->replaces(); }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    void open_path(const std::string& path, bool overwrite);

    std::string name_;
    Identity identity_;
    std::optional<StagedFile> file_;
    Descriptor descriptor_;
    bool terminal_ = false;
};

}  // namespace movetext::io
