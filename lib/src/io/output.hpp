#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace movetext::io {

/// Buffered output, compressed if its name says so. A regular file is replaced only by commit(); destroying the
/// output before that, or an interrupt, leaves the old file whole. Failures throw Error or ClosedPipe.
class Output {
public:
    /// An empty path or "-" is standard output.
    explicit Output(const std::string& path);
    /// Compressed as a Document was, whatever the name says.
    Output(const std::string& path, std::string_view compression);
    ~Output();

    void write(std::string_view bytes);
    /// Passes on what was written, for a reader that is waiting.
    void flush();
    void commit();

    bool is_terminal() const;
    /// Whether commit() will replace a file that existed before.
    bool replaces_file() const;

private:
    class Writer;
    std::unique_ptr<Writer> writer_;
};

/// The name without an ending such as ".zst" that asks for compression.
std::string_view without_compression(std::string_view path);

}  // namespace movetext::io
