#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/file/descriptor.hpp"
#include "io/file/signals.hpp"

namespace movetext::io {

/// Where output goes, unbuffered: into a stream or device as it comes, or into a temporary file that takes a
/// regular file's place on commit(). Failures throw Error or ClosedPipe.
class Destination {
public:
    explicit Destination(const std::string& path);
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;
    ~Destination();

    void write(std::string_view bytes);
    void commit();

    bool is_stream() const { return target_.empty(); }
    bool is_terminal() const;
    bool replaces_file() const { return replaces_file_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    void open_path(const std::string& path);
    void open_temporary(const std::string& path, unsigned mode);

    std::string name_;
    std::string target_;
    std::string temporary_;
    std::optional<OnInterrupt> removal_;  // for as long as the temporary file exists
    Descriptor descriptor_;
    bool replaces_file_ = false;
};

}  // namespace movetext::io
