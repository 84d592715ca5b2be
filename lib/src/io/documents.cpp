#include "io/documents.hpp"

#include "io/compress/compression.hpp"
#include "io/compress/pzstd.hpp"
#include "io/encoding/encoding.hpp"
#include "io/error.hpp"
#include "io/file/names.hpp"
#include "io/file_type.hpp"
#include "io/lookahead.hpp"
#include "io/output.hpp"
#include "io/read_ahead.hpp"

namespace movetext::io {
namespace {

/// A smaller file is not worth a thread.
constexpr std::uint64_t least_read_ahead = 128 << 10;

/// Waits for more bytes only where the few that have come could be the start of a signature or of UTF-16.
std::unique_ptr<Lookahead> sniff(std::unique_ptr<Source> source) {
    auto stream = std::make_unique<Lookahead>(std::move(source));
    while ((stream->head().size() == 1 || may_become_signature(stream->head()) || may_become_binary(stream->head())) &&
           stream->extend()) {
    }
    return stream;
}

/// Servers compress what is compressed already, so there may be several layers. The document notes the outermost.
std::unique_ptr<Lookahead> decompressed(std::unique_ptr<Source> source, Document& document, int decoders = 1) {
    constexpr int most_layers = 3;
    auto stream = sniff(std::move(source));
    for (int layer = 0; layer < most_layers; ++layer) {
        const Compression* compression = compression_by_content(stream->head());
        if (!compression) break;
        const std::string name{compression->name};
        if (document.compression.empty()) document.compression = name;
        const bool in_parallel = layer == 0 && decoders > 1 && starts_sized_frames(stream->head());
        stream = sniff(in_parallel ? frame_source(std::move(stream), decoders)
                                   : decoded_source(std::move(stream), compression->make_decoder(), name + " data"));
    }
    return stream;
}

bool is_claimed(Claim claim, const Recogniser* recogniser, std::string_view head, Document& document) {
    if (recogniser == nullptr || recogniser->claim(head) != claim) return false;
    document.claim = claim;
    document.claimed_head = head;
    return true;
}

/// Notes what the text is, if it is no game record. In a web page, games may follow much else.
void judge(std::unique_ptr<Lookahead>& stream, const Recogniser* recogniser, Document& document) {
    constexpr std::size_t longest_preamble = 4 << 20;
    document.foreign = foreign_kind(stream->head(), document.name);
    if (recogniser == nullptr || !is_markup(stream->head())) return;
    stream = std::make_unique<Lookahead>(std::move(stream), longest_preamble);
    while (stream->extend()) {
    }
    if (is_claimed(Claim::within_page, recogniser, stream->head(), document)) document.foreign.clear();
}

/// Without a byte order mark, UTF-16 shows by the zero beside each ASCII character.
std::string wide_opening(std::string_view head) {
    const auto has_zeros = [&](std::size_t side) {
        for (std::size_t at = 0; at < 8; at += 2) {
            if (head.size() < 8 || head[at + side] != 0 || head[at + 1 - side] < '\t') return false;
        }
        return true;
    };
    return has_zeros(1) ? "UTF-16LE" : has_zeros(0) ? "UTF-16BE" : std::string{wide_encoding(head)};
}

std::unique_ptr<Source> decoded(std::unique_ptr<Lookahead> stream, const std::string& asked,
                                const Recogniser* recogniser, Document& document) {
    if (is_claimed(Claim::binary, recogniser, stream->head(), document)) return stream;
    const std::string encoding = asked.empty() ? wide_opening(stream->head()) : iconv_name(asked, stream->head());
    if (!encoding.empty())
        stream =
            std::make_unique<Lookahead>(text_source(std::move(stream), encoding, !asked.empty(), document.stretches));
    judge(stream, recogniser, document);
    if (!encoding.empty() || !asked.empty() || !document.foreign.empty()) return stream;
    return text_source(std::move(stream), "", false, document.stretches);
}

std::optional<Archive::Member> next_before_damage(Archive& archive) {
    try {
        return archive.next();
    } catch (const Error&) {
        return std::nullopt;  // the first pass reports it
    }
}

}  // namespace

Documents::Documents(const Input& input, std::string encoding, int decoders, const Recogniser* recogniser)
    : input_{input},
      recogniser_{recogniser},
      file_{std::make_shared<File>(input)},
      encoding_{std::move(encoding)},
      decoders_{file_->seekable() ? decoders : 1},
      reads_ahead_{decoders > 0 && file_->seekable() && input.size > least_read_ahead} {}

std::optional<Document> Documents::next() {
    if (!std::exchange(started_, true)) return first();
    return archive_ ? next_member(*archive_) : std::nullopt;
}

Document Documents::first() {
    Document document{.name = input_.name()};
    auto stream = decompressed(shared_source(file_), document, decoders_);
    kind_ = archive_kind(stream->head());
    if (kind_.empty()) {
        document.source = decoded(std::move(stream), encoding_, recogniser_, document);
        if (input_.path != "-") document.open_companion = Companion::open;
        if (reads_ahead_ && !document.compression.empty() && document.foreign.empty())
            document.source = ahead_source(std::move(document.source));
        return document;
    }
    const bool zip = kind_ == "zip";
    if (zip) document.foreign = foreign_zip_kind(stream->head());
    if (document.foreign.empty()) {
        has_directory_ = zip && file_->seekable() && document.compression.empty() && is_one_zip(*file_);
        archive_ = has_directory_ ? Archive{file_} : Archive{std::move(stream), kind_};
        if (auto member = next_member(*archive_)) return std::move(*member);
        document.foreign = "a " + kind_ + " archive without PGN or PDN files";
    }
    document.compression = kind_;
    document.source = memory_source("");
    return document;
}

std::optional<Document> Documents::next_member(Archive& archive) {
    for (; auto member = archive.next(); ++passed_over_) {
        const NamedAs named = recogniser_ != nullptr ? named_as(member->name, *recogniser_) : NamedAs::games;
        if (named == NamedAs::other && member->has_data && kind_ == "tar") unread_.insert(member->name);
        // A second name for games that have been read adds nothing.
        if (named == NamedAs::other || (!member->has_data && unread_.erase(member->first_name) == 0)) continue;
        Document document{.name = input_.name() + '/' + member->name, .compression = kind_};
        if (!member->has_data) member->source = data_of(member->first_name);
        if (!member->source) {
            document.foreign = "a hard link to " + member->first_name + ", which a pipe cannot give again";
            document.source = memory_source("");
            return document;
        }
        auto stream = decompressed(std::move(member->source), document);
        document.source = decoded(std::move(stream), encoding_, recogniser_, document);
        if (named == NamedAs::perhaps) {
            auto text = std::make_unique<Lookahead>(std::move(document.source));
            if (!recogniser_->shows_games(without_compression(member->name), text->head())) continue;
            document.source = std::move(text);
        }
        if (file_->seekable())
            document.open_companion = [this](const std::string& name) { return companions().open(name); };
        return document;
    }
    return std::nullopt;
}

Archive Documents::reopened() const {
    const auto file = std::make_shared<File>(input_);
    Document outer;
    return has_directory_ ? Archive{file} : Archive{decompressed(shared_source(file), outer), kind_};
}

std::unique_ptr<Source> Documents::data_of(const std::string& name) const {
    if (!file_->seekable()) return nullptr;
    for (Archive archive = reopened(); auto member = archive.next();) {
        if (member->name == name) return std::move(member->source);
    }
    return nullptr;
}

const CompanionSpool& Documents::companions() {
    if (companions_) return *companions_;
    CompanionSpool spool;
    Archive archive = reopened();
    while (const auto member = next_before_damage(archive)) {
        if (member->has_data && is_read_as_companion(member->name))
            spool.add(input_.name() + '/' + member->name, *member->source);
    }
    return companions_.emplace(std::move(spool));
}

}  // namespace movetext::io
