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
    std::optional<Replacement> replacement;
    std::string obstacle;
};

class InPlaceRewriter final : public Rewriter {
public:
    explicit InPlaceRewriter(Context& context) : Rewriter{context} { context.open_output(Holds::report); }

    void write(const Revision& revision) override {
        const pipeline::Batch& batch = revision.batch();
        if (batch.first) file_.emplace().path = batch.origin.path;
        if (batch.decoded) throw UsageError{batch.origin.name + " is not PGN or PDN, so it cannot be changed in place"};
        file_->changed |= revision.changed();
        attempt([&] { pass_on(revision); });
    }

    void append(std::string_view text) override {
        if (file_ && file_->replacement) attempt([&] { file_->replacement->write("", encoded(text)); });
    }

    void end_document() override {
        if (file_->replacement) attempt([&] { file_->replacement->close(); });
        if (file_->changed && !file_->obstacle.empty()) context_.outputs.refuse(file_->path, file_->obstacle);
    }

private:
    void attempt(const std::function<void()>& step) {
        try {
            if (file_->obstacle.empty()) step();
        } catch (const io::Error& error) {
            file_->obstacle = error.what();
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
        } else if (file_->replacement || begin_replacement(batch.origin)) {
            file_->replacement->write(old_bytes, new_bytes);
        }
    }

    /// False for a file that has been met before, under this name or another.
    bool begin_replacement(const pipeline::Origin& origin) {
        const auto state = io::state_of(origin.path);
        if (!state || origin.in_archive()) throw io::Error{"it is no regular file"};
        if (!replaced_.insert(state->identity).second) return false;
        io::Output& output = context_.outputs.open(
            {origin.path, Holds::text, true, {.compression = origin.compression, .one_of_many = true}});
        file_->replacement.emplace(origin, output, file_->unchanged);
        return true;
    }

    std::optional<FileInHand> file_;
    std::set<io::Identity> replaced_;
};

}  // namespace

std::unique_ptr<Rewriter> in_place_rewriter(Context& context) {
    return std::make_unique<InPlaceRewriter>(context);
}

}  // namespace movetext::tools
