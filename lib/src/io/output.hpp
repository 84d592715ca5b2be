#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/file/identity.hpp"

namespace movetext::io {

struct OutputOptions {
    std::optional<std::string> compression;  ///< as a Document gives it; by default as the name says
    bool overwrite = true;                   ///< otherwise a name that is taken is a failure
    bool one_of_many = false;                ///< it holds no descriptor between writes
};

/// Buffered and perhaps compressed output. A regular file is made or replaced only by a commit, and then keeps its
/// mode, group and links; destroying the output before that, or an interrupt, leaves the old file whole.
/// Failures throw Error or ClosedPipe.
class Output {
public:
    /// An empty path or "-" is standard output.
    explicit Output(const std::string& path, const OutputOptions& options = {});
    ~Output();

    void write(std::string_view bytes);
    /// Passes on what was written, for a reader that is waiting.
    void flush();
    /// Frees the buffer.
    void spill();
    /// Does all that comes before the commit, after which the output holds next to no memory.
    void close();

    void commit();
    /// If one of them fails, every file stays as it was.
    static void commit_together(const std::vector<Output*>& outputs);

    /// `carries_on` is asked when the reader of a pipe has left. If it says yes, the rest is dropped in place of
    /// throwing ClosedPipe.
    void when_abandoned(std::function<bool()> carries_on);
    bool abandoned() const;

    /// For messages.
    const std::string& name() const;
    const Identity& identity() const;
    /// Whether it is written as it comes: a pipe, a device, or a file that the shell has opened.
    bool is_stream() const;
    bool is_terminal() const;
    /// Whether the commit will replace a file that existed before.
    bool replaces_file() const;

private:
    class Writer;
    std::unique_ptr<Writer> writer_;
    bool committed_ = false;
};

/// The name without an ending such as ".zst" that asks for compression.
std::string_view without_compression(std::string_view path);

}  // namespace movetext::io
