#include "io/documents.hpp"

#include "io/compress/archive.hpp"
#include "io/compress/compression.hpp"
#include "io/compress/pzstd.hpp"
#include "io/encoding/text_source.hpp"
#include "io/encoding/wide.hpp"
#include "io/error.hpp"
#include "io/file/input_file.hpp"
#include "io/file/names.hpp"
#include "io/file_type.hpp"
#include "io/lookahead.hpp"
#include "io/read_ahead.hpp"

namespace movetext::io {
namespace {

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

bool is_claimed(Claim claim, Claimant claimant, std::string_view head, Document& document) {
    if (claimant == nullptr || claimant(head) != claim) return false;
    document.claim = claim;
    document.claimed_head = head;
    return true;
}

/// Notes what the text is, if it is no game record. In a web page, games may follow much else.
void judge(std::unique_ptr<Lookahead>& stream, Claimant claimant, Document& document) {
    constexpr std::size_t longest_preamble = 4 << 20;
    document.foreign = foreign_kind(stream->head(), document.name);
    if (claimant == nullptr || !is_markup(stream->head())) return;
    stream = std::make_unique<Lookahead>(std::move(stream), longest_preamble);
    while (stream->extend()) {
    }
    if (is_claimed(Claim::within_page, claimant, stream->head(), document)) document.foreign.clear();
}

std::unique_ptr<Source> decoded(std::unique_ptr<Lookahead> stream, const std::string& asked, Claimant claimant,
                                Document& document) {
    if (is_claimed(Claim::binary, claimant, stream->head(), document)) return stream;
    const WideStart wide = wide_opening(stream->head()).value_or(WideStart{});
    Stretch first{.encoding = asked.empty() ? std::string{wide.encoding} : iconv_name(asked, stream->head())};
    if (first.encoding.empty()) {
        judge(stream, claimant, document);
        if (!asked.empty() || !document.foreign.empty()) return stream;
        return detecting_source(std::move(stream), first, document.decoding);
    }
    if (first.encoding == wide.encoding) first.mark = wide.mark;
    stream->skip(first.mark.size());
    const auto make_source = asked.empty() ? detecting_source : decoding_source;
    stream = std::make_unique<Lookahead>(make_source(std::move(stream), first, document.decoding));
    judge(stream, claimant, document);
    return stream;
}

}  // namespace

class Documents::Reader {
public:
    Reader(const Input& input, std::string encoding, int decoders, Claimant claimant)
        : input_{input},
          claimant_{claimant},
          file_{std::make_shared<File>(input)},
          name_{input.path == "-" ? "<stdin>" : input.path},
          encoding_{std::move(encoding)},
          decoders_{file_->seekable() ? decoders : 1},
          reads_ahead_{decoders > 0 && file_->seekable() && input.size > least_read_ahead} {}

    std::optional<Document> next() {
        if (!std::exchange(started_, true)) return first();
        return archive_ ? next_member(*archive_) : std::nullopt;
    }

    std::uint64_t consumed() const { return file_->offset(); }
    std::size_t passed_over() const { return passed_over_; }

private:
    /// A smaller file is not worth a thread.
    static constexpr std::uint64_t least_read_ahead = 128 << 10;

    Document first() {
        Document document{.name = name_};
        auto stream = decompressed(shared_source(file_), document, decoders_);
        kind_ = archive_kind(stream->head());
        if (kind_.empty()) {
            document.source = decoded(std::move(stream), encoding_, claimant_, document);
            if (input_.path != "-") document.open_companion = Companion::open;
            if (reads_ahead_ && !document.compression.empty() && document.foreign.empty())
                document.source = ahead_source(std::move(document.source));
            return document;
        }
        const bool zip = kind_ == "zip";
        if (zip) document.foreign = foreign_zip_kind(stream->head());
        if (document.foreign.empty()) {
            has_directory_ = zip && file_->seekable() && document.compression.empty();
            archive_ = has_directory_ ? Archive{file_} : Archive{std::move(stream), kind_};
            if (auto member = next_member(*archive_)) return std::move(*member);
            document.foreign = "a " + kind_ + " archive without PGN or PDN files";
        }
        document.compression = kind_;
        document.source = memory_source("");
        return document;
    }

    std::optional<Document> next_member(Archive& archive) {
        for (; auto member = archive.next(); ++passed_over_) {
            const NamedAs named = named_as(member->name);
            if (named == NamedAs::other) continue;
            Document document{.name = name_ + '/' + member->name, .compression = kind_};
            auto stream = decompressed(std::move(member->source), document);
            if (named == NamedAs::perhaps && !shows_games(stream->head())) continue;
            document.source = decoded(std::move(stream), encoding_, claimant_, document);
            if (named == NamedAs::json) {
                auto json = std::make_unique<Lookahead>(std::move(document.source));
                if (!starts_our_json(json->head())) continue;
                document.source = std::move(json);
            }
            if (file_->seekable())
                document.open_companion = [this](const std::string& name) { return companions().open(name); };
            return document;
        }
        return std::nullopt;
    }

    /// They may lie anywhere in the archive, so a second pass through it gathers them when one is first asked for.
    const CompanionSpool& companions() {
        if (companions_) return *companions_;
        CompanionSpool spool;
        const auto file = std::make_shared<File>(input_);
        Document outer;
        Archive archive = has_directory_ ? Archive{file} : Archive{decompressed(shared_source(file), outer), kind_};
        while (const auto member = next_before_damage(archive)) {
            if (is_read_as_companion(member->name)) spool.add(name_ + '/' + member->name, *member->source);
        }
        return companions_.emplace(std::move(spool));
    }

    static std::optional<Archive::Member> next_before_damage(Archive& archive) {
        try {
            return archive.next();
        } catch (const Error&) {
            return std::nullopt;  // the first pass reports it
        }
    }

    Input input_;
    Claimant claimant_;
    std::shared_ptr<File> file_;
    std::string name_;
    std::string encoding_;
    int decoders_;  // reading frames ahead would hold back the games of a slow pipe
    bool reads_ahead_;
    std::optional<Archive> archive_;
    std::string kind_;  // of the archive
    bool has_directory_ = false;
    std::optional<CompanionSpool> companions_;
    std::size_t passed_over_ = 0;
    bool started_ = false;
};

Documents::Documents(const Input& input, std::string encoding, int decoders, Claimant claimant)
    : reader_{std::make_unique<Reader>(input, std::move(encoding), decoders, claimant)} {}

Documents::~Documents() = default;

std::optional<Document> Documents::next() {
    return reader_->next();
}

std::uint64_t Documents::consumed() const {
    return reader_->consumed();
}

std::size_t Documents::passed_over() const {
    return reader_->passed_over();
}

}  // namespace movetext::io
