#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "io/compress/archive.hpp"
#include "io/encoding/text_source.hpp"
#include "io/file/companion.hpp"
#include "io/file/input_file.hpp"
#include "io/file/inputs.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// One stream of games: a file, or a member of an archive.
struct Document {
    std::string name;                ///< the path, "<stdin>", or "archive.zip/member.pgn"
    std::unique_ptr<Source> source;  ///< decompressed, and in UTF-8 unless it is claimed as binary
    std::string compression;         ///< "zstd", "gzip", "bzip2", "xz", "zip", "tar" or empty
    std::string foreign;             ///< what it seems to be, such as "a PDF document", if it is no game record
    /// Grows while `source` is read.
    std::shared_ptr<Stretches> stretches = std::make_shared<Stretches>();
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
    /// Without a recogniser, every file is text, and so is every member of an archive.
    /// Throws Error if the input cannot be opened.
    Documents(const Input& input, std::string encoding, int decoders = 0, const Recogniser* recogniser = nullptr);
    Documents(const Documents&) = delete;
    Documents& operator=(const Documents&) = delete;

    /// The previous document must be destroyed first. Throws Error.
    std::optional<Document> next();

    /// How many bytes of the input itself have been read, for the progress bar.
    std::uint64_t consumed() const { return file_->offset(); }
    /// Members of an archive that were not game records by name.
    std::size_t passed_over() const { return passed_over_; }

private:
    Document first();
    std::optional<Document> next_member(Archive& archive);
    Archive reopened() const;
    /// Of an earlier member; null in a pipe.
    std::unique_ptr<Source> data_of(const std::string& name) const;
    /// They may lie anywhere in the archive, so a second pass through it gathers them when one is first asked for.
    const CompanionSpool& companions();

    Input input_;
    const Recogniser* recogniser_;
    std::shared_ptr<File> file_;
    std::string encoding_;
    int decoders_;  // reading frames ahead would hold back the games of a slow pipe
    bool reads_ahead_;
    std::optional<Archive> archive_;
    std::string kind_;  // of the archive
    bool has_directory_ = false;
    std::optional<CompanionSpool> companions_;
    std::set<std::string> unread_;  // members that were passed over, to which a later one may link
    std::size_t passed_over_ = 0;
    bool started_ = false;
};

}  // namespace movetext::io
