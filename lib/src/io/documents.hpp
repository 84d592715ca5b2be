#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "io/encoding/encoding.hpp"
#include "io/file/inputs.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// One stream of text: a file, or a member of a zip archive.
struct Document {
    std::string name;                ///< the path, "<stdin>", or "archive.zip/member.pgn"
    std::unique_ptr<Source> source;  ///< decompressed and decoded: UTF-8, or bytes to be judged game by game
    std::string encoding;            ///< the iconv name that it was decoded from; empty if its bytes are unchanged
    std::string compression;         ///< "zstd", "gzip", "bzip2", "xz", "zip" or empty
    std::string foreign;             ///< what it seems to be, such as "a PDF document", if it is no game record
    bool dropped_mark = false;       ///< it opened with byte_order_mark(encoding), which `source` leaves out
    /// Set while `source` is read, if it meets bytes that it cannot decode.
    std::shared_ptr<std::optional<Loss>> loss = std::make_shared<std::optional<Loss>>();
};

/// The documents in one input, whose compression and encoding are recognised by content.
class Documents {
public:
    /// `encoding` overrides detection unless it is empty. With any `decoders`, a large file is unpacked on a
    /// thread of its own, and one made by pzstd on that many.
    /// Throws Error if the input cannot be opened.
    Documents(const Input& input, std::string encoding, int decoders = 0);
    ~Documents();

    /// The previous document must be destroyed first. Throws Error.
    std::optional<Document> next();

    /// How many bytes of the input itself have been read, for the progress bar.
    std::uint64_t consumed() const;
    /// Members of a zip archive that were not game records by name.
    std::size_t passed_over() const;

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

}  // namespace movetext::io
