#include "tools/repair/targets.hpp"

#include <fmt/core.h>

#include <optional>

#include "io/documents.hpp"
#include "io/encoding/encoding.hpp"
#include "io/error.hpp"
#include "text/unicode.hpp"
#include "tools/repair/patch.hpp"

namespace movetext::tools {
namespace {

std::string encoded(std::string_view text, const std::string& encoding) {
    if (encoding.empty() || encoding.starts_with("UTF-")) return io::encode(text, encoding);
    std::string bytes;
    for (std::size_t at = 0; (at = text.find(io::lost_character)) != std::string_view::npos;) {
        bytes += io::encode(std::string{text.substr(0, at)} + '?', encoding);
        text.remove_prefix(at + io::lost_character.size());
    }
    return bytes + io::encode(text, encoding);
}

/// A batch's text as its file has it.
std::string file_bytes(const pipeline::Batch& batch, std::string_view text) {
    const pipeline::Origin& origin = batch.origin;
    return std::string{batch.first && origin.dropped_mark ? io::byte_order_mark(origin.encoding) : ""} +
           encoded(text, origin.encoding);
}

class TextTarget final : public RepairTarget {
public:
    TextTarget(const Context& context, io::Output& output) : context_{context}, output_{output} {}

    void take(const pipeline::Batch& batch, std::string_view mended) override {
        if (batch.first) warned_ = false;
        if (batch.lossy && !std::exchange(warned_, true)) {
            context_.say(fmt::format("{}: bytes that mean nothing in {} could not be carried over", batch.origin.name,
                                     batch.origin.encoding));
            failed_ = true;
        }
        if (!encoding_) {
            encoding_ = batch.origin.encoding;
            output_.write(file_bytes(batch, mended));
        } else {
            if (batch.first && mended.starts_with(text::byte_order_mark)) {
                mended.remove_prefix(text::byte_order_mark.size());
            }
            if (batch.first && !ends_line_) output_.write(encoded("\n\n", *encoding_));
            const bool recoded = batch.origin.encoding.empty() && !encoding_->empty();
            output_.write(encoded(recoded ? text::as_utf8(mended) : mended, *encoding_));
        }
        if (!mended.empty()) ends_line_ = mended.ends_with('\n') || mended.ends_with('\r');
    }

private:
    const Context& context_;
    io::Output& output_;
    std::optional<std::string> encoding_;
    bool ends_line_ = true;
    bool warned_ = false;
};

class PatchTarget final : public RepairTarget {
public:
    explicit PatchTarget(io::Output& output) : output_{output} {}

    void take(const pipeline::Batch& batch, std::string_view mended) override {
        if (batch.first || !patch_) patch_.emplace(io::without_compression(batch.origin.name));
        output_.write(patch_->add(file_bytes(batch, batch.text), file_bytes(batch, mended)));
        if (batch.last) output_.write(patch_->finish());
    }

private:
    io::Output& output_;
    std::optional<repair::Patch> patch_;
};

/// The new version of one file. The old one is read again beside it, to be sure that nothing of it goes missing.
class Replacement {
public:
    explicit Replacement(const pipeline::Origin& origin)
        : documents_{{.path = origin.path}, "utf-8"},
          old_{documents_.next()},
          output_{origin.path, origin.compression} {}

    void write(std::string_view old_bytes, std::string_view new_bytes) {
        if (read(old_bytes.size()) != old_bytes) refuse();
        output_.write(new_bytes);
    }

    void commit() {
        if (!read(1).empty()) refuse();
        output_.commit();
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
    io::Output output_;
};

class InPlaceTarget final : public RepairTarget {
public:
    explicit InPlaceTarget(const Context& context) : context_{context} {}

    void take(const pipeline::Batch& batch, std::string_view mended) override {
        changed_ |= mended != batch.text;
        if (obstacle_.empty()) obstacle_ = obstacle_in(batch);
        try {
            if (obstacle_.empty()) pass_on(batch, mended);
        } catch (const io::Error& error) {
            obstacle_ = error.what();
        }
        if (!batch.last) return;
        if (changed_ && !obstacle_.empty()) {
            context_.say(fmt::format("{} is left as it was: {}", batch.origin.name, obstacle_));
            failed_ = true;
        }
        replacement_.reset();
        obstacle_.clear();
        changed_ = false;
    }

private:
    static std::string obstacle_in(const pipeline::Batch& batch) {
        if (batch.origin.compression == "zip") return "it is part of a zip archive";
        if (batch.incomplete) return "it could not be read in full";
        if (batch.lossy) return "it holds bytes that mean nothing in " + batch.origin.encoding;
        for (const record::Game& game : batch.games) {
            if (game.oversized) return "it holds a game that is past a limit";
        }
        return io::list_inputs({batch.origin.path}).inputs.front().size ? "" : "it is no regular file";
    }

    void pass_on(const pipeline::Batch& batch, std::string_view mended) {
        if (batch.last && !changed_) return;
        if (!replacement_) replacement_.emplace(batch.origin);
        replacement_->write(file_bytes(batch, batch.text), file_bytes(batch, mended));
        if (batch.last) replacement_->commit();
    }

    const Context& context_;
    std::optional<Replacement> replacement_;
    std::string obstacle_;
    bool changed_ = false;
};

}  // namespace

std::unique_ptr<RepairTarget> text_target(const Context& context, io::Output& output) {
    return std::make_unique<TextTarget>(context, output);
}

std::unique_ptr<RepairTarget> patch_target(io::Output& output) {
    return std::make_unique<PatchTarget>(output);
}

std::unique_ptr<RepairTarget> in_place_target(const Context& context) {
    return std::make_unique<InPlaceTarget>(context);
}

}  // namespace movetext::tools
