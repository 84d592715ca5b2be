#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>

#include "io/documents.hpp"
#include "io/error.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::tools {
namespace {

constexpr std::uint64_t block_bytes = 256 << 10;

/// The new version of one file. The old one is read again beside it, to be sure that nothing of it goes missing.
class Replacement {
public:
    /// The first `unchanged` bytes are copied.
    Replacement(const pipeline::Origin& origin, io::Output& output, std::uint64_t unchanged)
        : documents_{{.path = origin.path}, "utf-8"}, old_{documents_.next()}, output_{output} {
        for (; unchanged > 0; unchanged -= std::min(unchanged, block_bytes))
            output_.write(read(std::min(unchanged, block_bytes)));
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
        std::string bytes;
        if (old_) old_->source->read_onto(bytes, size);
        return bytes;
    }

    io::Documents documents_;
    std::optional<io::Document> old_;
    io::Output& output_;
};

struct FileInHand {
    pipeline::Origin origin;
    std::uint64_t unchanged = 0;  ///< bytes before those in hand, while nothing has changed
    std::string old_bytes;
    std::string new_bytes;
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

    void begin_batch(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.first) begin_document(batch.origin);
        file_->changed |= revision.changed() && !file_->met_before;
        file_->keeps_games |= revision.withheld();
        for (const io::Stretch& stretch : batch.stretches) {
            if (stretch.lossy) file_->flaw = "it holds bytes that mean nothing in " + stretch.encoding;
        }
    }

    void write(const Revision& revision, const Revision::Piece& piece) override {
        file_->keeps_games |= piece.is_game() && !revision.text_of(piece).empty();
        if (piece.oversized) file_->flaw = "it holds a game that is past a limit";
        attempt([&] {
            file_->old_bytes += revision.old_bytes(piece);
            file_->new_bytes += revision.new_bytes(piece);
            if (file_->old_bytes.size() + file_->new_bytes.size() > block_bytes) write_bytes();
        });
    }

    void insert(std::string_view text) override {
        attempt([&] {
            file_->new_bytes += encoded(text);
            if (file_->new_bytes.size() > block_bytes) write_bytes();
        });
    }

    void end_document() override {
        if (!file_->changed) return;
        if (!file_->keeps_games) file_->obstacle = "no game would be left in it";
        attempt([&] {
            write_bytes();
            file_->replacement->close();
        });
        if (!file_->obstacle.empty()) context_.outputs.refuse(file_->origin.path, file_->obstacle);
    }

private:
    /// Each hard link is replaced by itself, so only symbolic links lead to a file that has been met.
    void begin_document(const pipeline::Origin& origin) {
        file_.emplace().origin = origin;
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

    void write_bytes() {
        if (file_->changed && !file_->replacement)
            file_->replacement.emplace(file_->origin, context_.outputs.replace(file_->origin), file_->unchanged);
        if (file_->changed) file_->replacement->write(file_->old_bytes, file_->new_bytes);
        file_->unchanged += file_->old_bytes.size();
        file_->old_bytes.clear();
        file_->new_bytes.clear();
    }

    std::optional<FileInHand> file_;
    std::set<std::filesystem::path> met_;
};

}  // namespace

std::unique_ptr<Rewriter> in_place_rewriter(Context& context) {
    return std::make_unique<InPlaceRewriter>(context);
}

}  // namespace movetext::tools
