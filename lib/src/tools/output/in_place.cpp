#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>

#include "io/documents.hpp"
#include "io/error.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::tools {
namespace {

/// The new version of one file. The old one is read again beside it, to be sure that nothing of it goes missing.
class Replacement {
public:
    /// The first `unchanged` bytes are copied.
    Replacement(const pipeline::Origin& origin, io::Output& output, std::uint64_t unchanged)
        : documents_{{.path = origin.path}, "utf-8"}, old_{documents_.next()}, output_{output} {
        constexpr std::uint64_t block = 256 << 10;
        for (; unchanged > 0; unchanged -= std::min(unchanged, block)) output_.write(read(std::min(unchanged, block)));
    }

    void write(std::string_view old_bytes, std::string_view new_bytes) {
        if (read(old_bytes.size()) != old_bytes) refuse();
        output_.write(new_bytes);
    }

    void close() {
        if (!read(1).empty()) refuse();
        output_.close();
    }

private:
    [[noreturn]] static void refuse() { throw io::Error{"it could not be written back byte for byte"}; }

    std::string read(std::size_t size) {
        std::string bytes(size, '\0');
        std::size_t filled = 0;
        while (old_ && filled < size) {
            const std::size_t got = old_->source->read(std::span{bytes}.subspan(filled));
            if (got == 0) break;
            filled += got;
        }
        bytes.resize(filled);
        return bytes;
    }

    io::Documents documents_;
    std::optional<io::Document> old_;
    io::Output& output_;
};

struct FileInHand {
    std::string path;
    std::uint64_t unchanged = 0;  ///< bytes before the first batch with a change
    bool changed = false;
    bool keeps_games = false;
    bool met_before = false;
    std::optional<Replacement> replacement;
    std::string obstacle;
    std::string flaw;  ///< what would explain a failure to write it back
};

class InPlaceRewriter final : public Rewriter {
public:
    explicit InPlaceRewriter(Context& context) : Rewriter{context} { context.open_output(); }

    void write(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.first) begin_document(batch.origin);
        if (file_->met_before) return;
        file_->changed |= revision.changed();
        file_->keeps_games |= revision.withheld() || std::ranges::any_of(revision.pieces(), [&](const auto& piece) {
                                  return piece.is_game && !revision.text_of(piece).empty();
                              });
        for (const io::Stretch& stretch : batch.stretches) {
            if (stretch.lossy) file_->flaw = "it holds bytes that mean nothing in " + stretch.encoding;
        }
        if (std::ranges::any_of(revision.pieces(), &Revision::Piece::oversized))
            file_->flaw = "it holds a game that is past a limit";
        attempt([&] { pass_on(revision); });
    }

    void append(std::string_view text) override {
        if (file_ && file_->replacement) attempt([&] { file_->replacement->write("", encoded(text)); });
    }

    void end_document() override {
        if (!file_->keeps_games) file_->obstacle = "no game would be left in it";
        if (file_->replacement) attempt([&] { file_->replacement->close(); });
        if (file_->changed && !file_->obstacle.empty()) context_.outputs.refuse(file_->path, file_->obstacle);
    }

private:
    /// Each hard link is replaced by itself, so only symbolic links lead to a file that has been met.
    void begin_document(const pipeline::Origin& origin) {
        file_.emplace().path = origin.path;
        std::error_code ignored;
        if (origin.in_archive()) {
            file_->obstacle = "it is a tar or zip archive";
        } else if (!io::state_of(origin.path)) {
            file_->obstacle = "it is no regular file";
        } else {
            file_->met_before = !met_.insert(std::filesystem::canonical(origin.path, ignored)).second;
        }
    }

    void attempt(const std::function<void()>& step) {
        try {
            if (file_->obstacle.empty()) step();
        } catch (const io::Error& error) {
            file_->obstacle = file_->flaw.empty() ? error.what() : file_->flaw;
        }
    }

    void pass_on(const Revision& revision) {
        const pipeline::Batch& batch = revision.batch();
        if (batch.last && !file_->changed) return;
        std::string old_bytes;
        std::string new_bytes;
        for (const Revision::Piece& piece : revision.pieces()) {
            old_bytes += revision.old_bytes(piece);
            if (file_->changed) new_bytes += revision.new_bytes(piece);
        }
        if (!file_->changed) {
            file_->unchanged += old_bytes.size();
            return;
        }
        if (!file_->replacement)
            file_->replacement.emplace(batch.origin, context_.outputs.replace(batch.origin), file_->unchanged);
        file_->replacement->write(old_bytes, new_bytes);
    }

    std::optional<FileInHand> file_;
    std::set<std::filesystem::path> met_;
};

}  // namespace

std::unique_ptr<Rewriter> in_place_rewriter(Context& context) {
    return std::make_unique<InPlaceRewriter>(context);
}

}  // namespace movetext::tools
