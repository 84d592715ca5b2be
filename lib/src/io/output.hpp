#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/file/identity.hpp"
#include "io/file/staged_file.hpp"

namespace movetext::io {

class Compressor;
enum class Flush : std::uint8_t;

struct OutputOptions {
    std::optional<std::string> compression;  ///< as a Document gives it; by default as the name says
    bool overwrite = true;                   ///< otherwise a name that is taken is a failure
    bool one_of_many = false;                ///< it holds no descriptor between writes
    std::string
        as_private_as;  ///< a file whose owner and permissions it takes, in place of those of the one it replaces
};

/// Buffered and perhaps compressed output. A regular file is made or replaced only by a commit, and in one step;
/// destroying the output before that, or an interrupt, leaves the old file whole. Failures throw Error or ClosedPipe.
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

    void commit() { commit_together({this}); }
    /// If one of them fails, every file stays as it was.
    static void commit_together(const std::vector<Output*>& outputs);

    /// `carries_on` is asked when the reader of a pipe has left. If it says yes, the rest is dropped in place of
    /// throwing ClosedPipe.
    void when_abandoned(std::function<bool()> carries_on) { carries_on_ = std::move(carries_on); }
    bool abandoned() const { return abandoned_; }

    /// For messages.
    const std::string& name() const { return name_; }
    const Identity& identity() const { return identity_; }
    /// Whether it is written as it comes: a pipe, a device, or a file that the shell has opened.
    bool is_stream() const { return !file_; }
    bool is_terminal() const { return terminal_; }
    /// Whether the commit replaces a file that existed before.
    bool replaces_file() const { return file_ && file_->replaces(); }
    /// Whether that file has other hard links, which keep its old contents.
    bool leaves_links() const { return file_ && file_->leaves_links(); }

private:
    void open_path(const std::string& path, const OutputOptions& options);
    void pass_held(Flush flush);
    void pass(std::string_view bytes, Flush flush);
    void compress(std::string_view bytes, Flush flush);
    void send(std::string_view bytes);
    void release_descriptor();
    [[noreturn]] void fail(std::string_view cause) const;

    std::string name_;
    Identity identity_;
    std::optional<StagedFile> file_;
    Descriptor descriptor_;
    std::unique_ptr<Compressor> compressor_;
    std::string held_;
    std::string packed_;
    std::function<bool()> carries_on_;
    std::exception_ptr failure_;  ///< output with a gap in it must never be committed
    bool one_of_many_;
    bool terminal_ = false;
    bool abandoned_ = false;
    bool closed_ = false;
    bool committed_ = false;
};

/// The name without an ending such as ".zst" that asks for compression.
std::string_view without_compression(std::string_view path);

}  // namespace movetext::io
