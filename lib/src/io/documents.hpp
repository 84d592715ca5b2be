#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "io/encoding/encoding.hpp"
#include "io/file/companion.hpp"
#include "io/file/inputs.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// Whether bytes that are no plain text hold games all the same.
enum class Claim : std::uint8_t {
    none,
    within_page,  ///< in a web page, which is decoded like any text
    binary,       ///< the bytes pass untouched
};
using Claimant = Claim (*)(std::string_view head);

/// One stream of games: a file, or a member of an archive.
struct Document {
    std::string name;                ///< the path, "<stdin>", or "archive.zip/member.pgn"
    std::unique_ptr<Source> source;  ///< decompressed and decoded: UTF-8, or Windows-1252, which is left as it is
    std::string compression;         ///< "zstd", "gzip", "bzip2", "xz", "zip", "tar" or empty
    std::string foreign;             ///< what it seems to be, such as "a PDF document", if it is no game record
    /// Grows while `source` is read.
    std::shared_ptr<Decoding> decoding = std::make_shared<Decoding>();
    Claim claim = Claim::none;
    std::string claimed_head;  ///< what the claim was made on
    /// Opens the file that has such a `name` as this one's, in the same archive if any. Throws Error.
    std::function<std::optional<Companion>(const std::string& name)> open_companion;
};

/// The documents in one input, whose compression and encoding are recognised by content.
class Documents {
public:
    /// `encoding` overrides detection unless it is empty. With any `decoders`, a large file is unpacked on a
    /// thread of its own, and one made by pzstd on that many.
    /// Throws Error if the input cannot be opened.
    Documents(const Input& input, std::string encoding, int decoders = 0, Claimant claimant = nullptr);
    ~Documents();

    /// The previous document must be destroyed first. Throws Error.
    std::optional<Document> next();

    /// How many bytes of the input itself have been read, for the progress bar.
    std::uint64_t consumed() const;
    /// Members of an archive that were not game records by name.
    std::size_t passed_over() const;

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

}  // namespace movetext::io
