#pragma once

#include <tl/expected.hpp>

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "io/file/mapping.hpp"
#include "pipeline/index/block.hpp"
#include "text/lines.hpp"

// An index file is its opening line, the blocks, a table of contents, and the table's size and checksum. The table
// has the checksum of each block.
namespace movetext::pipeline::index {

/// Its number changes with the format, and with any change in what reading a game gives.
inline constexpr std::string_view opening_line = "movetext index 3\n";

inline std::string path_for(const std::string& source) {
    return source + ".mti";
}

/// A file's size, inode, and the times of its last write and of its last change of any kind; and a checksum of
/// the same for its companions.
using Stamp = std::array<std::uint64_t, 5>;

/// Throws io::Error.
Stamp stamp_of(const std::string& path);
/// Of its first bytes. Throws io::Error.
std::uint64_t checksum_of_file(const std::string& path, std::uint64_t size);
std::uint64_t checksum_of(std::string_view bytes);

struct BlockEntry {
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
    std::uint64_t text_offset = 0;  ///< of its chunk
    std::uint64_t games_before = 0;
    text::Place place;
};

struct Table {
    std::string reading;  ///< the release and the options that decide how games are read
    Stamp stamp{};
    std::uint64_t source_checksum = 0;
    std::string compression;
    std::string encoding;  ///< other than UTF-8, if any
    /// Where the text begins in the source, if the source holds it as it is read, so that a game can be read alone.
    std::optional<std::uint64_t> text_start;
    bool guessed = false;  ///< some of its encoding is a guess
    std::vector<BlockEntry> blocks;

    std::uint64_t source_size() const { return stamp[0]; }
    /// What follows the last block.
    std::string packed() const;
};

/// An index whose every byte has been checked.
class Index {
public:
    /// Or why it cannot be used, to follow its name.
    static tl::expected<std::unique_ptr<Index>, std::string> open(const std::string& source, std::string_view reading);

    enum class Source : std::uint8_t { same, grown, changed };
    /// It reads the source only if its stamp is not the one that was noted.
    Source compare(const std::string& source) const;

    const Table& table() const { return table_; }
    std::string_view block(std::size_t number) const { return blocks_[number]; }

    /// Makes it ready for a run. The demand must outlive that. Throws io::Error.
    void serve(const Request& demand, const std::string& source);
    const Request& demand() const { return *demand_; }
    /// The document from a block's start to the very end, if the demand is for whole games.
    std::string_view text_from(std::size_t block) const;

    /// Throws io::Error. Prefer open().
    explicit Index(const std::string& path);

private:
    io::Mapping file_;
    Table table_;
    std::vector<std::string_view> blocks_;
    const Request* demand_ = nullptr;
    std::optional<io::Mapping> source_;
};

}  // namespace movetext::pipeline::index
