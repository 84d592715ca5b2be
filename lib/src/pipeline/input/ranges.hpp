#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "io/encoding/encoding.hpp"
#include "io/file/input_file.hpp"
#include "pipeline/input/chunker.hpp"

namespace movetext::pipeline {

/// Cuts a plain file of PGN into chunks by looking only at their ends. The worker that gets a chunk reads it.
class Ranges : public std::enable_shared_from_this<Ranges> {
public:
    /// A smaller file is not worth it.
    static constexpr std::uint64_t least_bytes = 4 << 20;

    /// Throws io::Error.
    explicit Ranges(io::Input input);

    /// Or PDN. A file of another format cannot be cut so.
    bool holds_pgn();

    /// A chunk that is still unread. Nothing near the end of the file, and where no place to cut is in sight.
    std::optional<Chunk> next();
    std::uint64_t offset() const { return offset_; }
    /// The text from offset() on, for a Chunker.
    std::unique_ptr<io::Source> rest(std::shared_ptr<io::Stretches> stretches);

    /// Gives a chunk its text, which lies in `bytes`, or else its damage. Any thread may call it.
    void read(Chunk& chunk, std::string& bytes);

private:
    Chunk cut_at(std::uint64_t window_offset, std::size_t cut);
    io::EncodingSample::Verdict encoding();

    io::Input input_;
    std::shared_ptr<io::File> file_;
    std::uint64_t offset_ = 0;
    std::uint64_t step_;  ///< from one cut to the next look
    std::string window_;
    bool has_braces_ = false;  ///< the last window had one soon after its cut
    std::once_flag detected_;
    io::EncodingSample::Verdict encoding_;
};

}  // namespace movetext::pipeline
