#include "io/compress/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdio>
#include <utility>

#include "io/error.hpp"
#include "text/bytes.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

/// libarchive gives names in the thread's character set, and none at all where that is ASCII and they are not.
class Utf8Locale {
public:
    Utf8Locale() = default;
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() {
        ::uselocale(previous_);
        if (locale_) ::freelocale(locale_);
    }

private:
    locale_t locale_ = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t previous_ = ::uselocale(locale_);
};

using text::little_endian;

constexpr std::string_view zip_end_mark = "PK\5\6";
constexpr std::size_t zip_end_size = 22;

}  // namespace

class Archive::Reading {
public:
    Reading(std::unique_ptr<Source> source, File* seekable, std::string kind)
        : source_{std::move(source)}, seekable_{seekable}, kind_{std::move(kind)} {
        if (!archive_) throw std::bad_alloc{};
        (kind_ == "zip" ? archive_read_support_format_zip : archive_read_support_format_tar)(archive_.get());
        if (seekable_) archive_read_set_seek_callback(archive_.get(), seek);
        if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) {
            throw Error{"the " + kind_ + " archive is damaged at its start: " + cause()};
        }
    }

    /// Without its source.
    std::optional<Member> next_member() {
        const Utf8Locale locale;
        while (!ended_) {
            archive_entry* entry = nullptr;
            const int status = archive_read_next_header(archive_.get(), &entry);
            ended_ = status != ARCHIVE_OK && status != ARCHIVE_WARN;
            if (status == ARCHIVE_EOF) {
                if (!seekable_) pass_end();
                break;
            }
            if (ended_)
                throw Error{fmt::format("the {} archive is damaged at entry {}: {}", kind_, entries_ + 1, cause())};
            ++entries_;
            if (archive_entry_filetype(entry) == AE_IFDIR) continue;
            const char* name = archive_entry_pathname(entry);
            const char* first_name = archive_entry_size(entry) == 0 ? archive_entry_hardlink(entry) : nullptr;
            return Member{.name = name ? name : fmt::format("entry-{}.pgn", entries_),
                          .has_data = archive_entry_filetype(entry) == AE_IFREG && first_name == nullptr,
                          .first_name = first_name ? first_name : ""};
        }
        return std::nullopt;
    }

    struct Block {
        std::string_view bytes;
        bool last;
        std::string fault;
    };

    Block next_block() {
        const void* bytes = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        const int status = archive_read_data_block(archive_.get(), &bytes, &size, &offset);
        Block block{.bytes = {static_cast<const char*>(bytes), bytes ? size : 0}, .last = status != ARCHIVE_OK};
        if (status < ARCHIVE_OK) block.fault = cause();
        if (status == ARCHIVE_FATAL) {
            ended_ = true;
            block.fault += "; the rest of the archive is out of reach";
        }
        return block;
    }

    Source& source() { return *source_; }

    /// After the last member: what follows the archive, if anything does, with its archive_kind().
    std::optional<std::pair<std::string, std::unique_ptr<Source>>> rest() {
        if (!std::exchange(goes_on_, false)) return std::nullopt;
        fill(1024);
        std::string kind = archive_kind(tail_);
        return std::pair{std::move(kind), memory_source(std::move(tail_), std::move(source_))};
    }

private:
    static la_ssize_t supply(archive* /*unused*/, void* self, const void** bytes) {
        auto& reading = *static_cast<Reading*>(self);
        *bytes = reading.buffer_.data();
        try {
            return static_cast<la_ssize_t>(reading.read_more());
        } catch (const std::exception& error) {  // nothing may be thrown through C
            reading.read_failure_ = error.what();
            return ARCHIVE_FATAL;
        }
    }

    static la_int64_t seek(archive* /*unused*/, void* self, la_int64_t offset, int whence) {
        const std::int64_t place = static_cast<Reading*>(self)->seekable_->seek(offset, whence);
        return place < 0 ? ARCHIVE_FATAL : place;
    }

    std::size_t read_more() {
        const std::size_t size = source_->read(buffer_);
        supplied_ += size;
        if (!seekable_) {
            if (tail_.size() > 4 * buffer_.size()) tail_.erase(0, tail_.size() - 2 * buffer_.size());
            tail_.append(buffer_.data(), size);
        }
        return size;
    }

    /// Whether the tail could be brought to this size.
    bool fill(std::size_t size) { return size <= tail_.size() || source_->read_onto(tail_, size - tail_.size()); }

    /// libarchive takes the end of the bytes for the archive's, and does not look behind that. Another archive may
    /// follow there, or the checksum of a compressed stream.
    void pass_end() {
        const la_int64_t used = archive_filter_bytes(archive_.get(), 0);
        tail_.erase(0, tail_.size() - (supplied_ - static_cast<std::uint64_t>(used)));
        if (kind_ == "zip") {
            pass_directory();
        } else if (used == archive_read_header_position(archive_.get())) {
            throw Error{fmt::format("the tar archive is truncated after entry {}: it has no end mark", entries_)};
        }
        do tail_.erase(0, tail_.find_first_not_of(std::string_view{"\0\r\n ", 4}));
        while (tail_.empty() && fill(1));
        goes_on_ = !tail_.empty();
    }

    /// In a stream, libarchive steps over an entry whose header is damaged. The directory shows the loss.
    void pass_directory() {
        std::size_t listed = 0;
        std::size_t at = 0;
        const auto number = [&](std::size_t offset, std::size_t size) {
            if (!fill(at + offset + size)) throw Error{"the zip archive is truncated in its directory"};
            return std::size_t{little_endian(tail_, at + offset, size)};
        };
        for (bool closed = false; !closed;) {
            const std::uint64_t mark = number(0, 4);
            closed = mark == 0x06054B50;
            listed += mark == 0x02014B50 ? 1 : 0;
            switch (mark) {
                case 0x02014B50: at += 46 + number(28, 2) + number(30, 2) + number(32, 2); break;  // an entry
                case 0x05054B50: at += 6 + number(4, 2); break;                                    // a signature
                case 0x06064B50: at += 12 + number(4, 2); break;                                   // Zip64's end
                case 0x07064B50: at += 20; break;                                                  // and its locator
                case 0x06054B50: at += zip_end_size + number(20, 2); break;
                default: ++at;  // the remains of a damaged entry
            }
            if (closed) fill(at);
            if (at <= tail_.size() && (closed || at > buffer_.size())) tail_.erase(0, std::exchange(at, 0));
        }
        if (at > 0) tail_.clear();  // only the comment is cut short
        if (listed > entries_)
            throw Error{
                fmt::format("the zip archive is damaged: only {} of its {} entries were found", entries_, listed)};
    }

    std::string cause() const {
        if (!read_failure_.empty()) return read_failure_;
        const char* message = archive_error_string(archive_.get());
        return message ? std::string{text::trim(message)} : "it is truncated";
    }

    std::unique_ptr<Source> source_;
    File* seekable_;
    std::string kind_;
    std::array<char, 64 * 1024> buffer_{};
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    std::string tail_;  // the last bytes of a stream
    std::string read_failure_;
    std::size_t entries_ = 0;
    std::uint64_t supplied_ = 0;
    bool ended_ = false;
    bool goes_on_ = false;
};

class Archive::MemberSource final : public Source {
public:
    explicit MemberSource(std::shared_ptr<Reading> reading) : reading_{std::move(reading)} {}

    std::size_t read(std::span<char> buffer) override {
        while (block_.bytes.empty() && !block_.last) block_ = reading_->next_block();
        if (block_.bytes.empty() && !block_.fault.empty()) {
            throw Error{fmt::format("cannot be unpacked after byte {}: {}", given_, block_.fault)};
        }
        const std::size_t size = block_.bytes.copy(buffer.data(), buffer.size());
        block_.bytes.remove_prefix(size);
        given_ += size;
        return size;
    }

    bool ready(std::chrono::milliseconds patience) override {
        return !block_.bytes.empty() || block_.last || reading_->source().ready(patience);
    }

private:
    std::shared_ptr<Reading> reading_;
    Reading::Block block_{};
    std::uint64_t given_ = 0;
};

std::string archive_kind(std::string_view head) {
    const auto reads = [&](int (*support_format)(archive*)) {
        const std::unique_ptr<archive, int (*)(archive*)> probe{archive_read_new(), archive_read_free};
        support_format(probe.get());
        return archive_read_open_memory(probe.get(), head.data(), head.size()) == ARCHIVE_OK;
    };
    if (head.empty() || head.front() == '\0') return {};  // zeros would pass for a tar archive without members
    return reads(archive_read_support_format_zip_streamable) ? "zip"
           : reads(archive_read_support_format_tar)          ? "tar"
                                                             : "";
}

bool is_one_zip(File& file) {
    constexpr std::int64_t longest_end = 128 << 10;
    const std::int64_t begin = std::max<std::int64_t>(file.size() - longest_end, 0);
    const std::string tail = file.bytes_at(static_cast<std::uint64_t>(begin), longest_end);
    const std::size_t end = tail.rfind(zip_end_mark);
    if (end == std::string::npos || end + zip_end_size > tail.size() ||
        end + zip_end_size + little_endian(tail, end + 20, 2) != tail.size())
        return false;
    // The closing records say where they stand, as counted from the start of their own archive.
    const std::uint64_t place = static_cast<std::uint64_t>(begin) + end;
    if (end >= 20 && tail.compare(end - 20, 4, "PK\6\7") == 0)
        return (std::uint64_t{little_endian(tail, end - 8, 4)} << 32U) + little_endian(tail, end - 12, 4) + 56 + 20 ==
               place;
    return std::uint64_t{little_endian(tail, end + 12, 4)} + little_endian(tail, end + 16, 4) == place;
}

Archive::Archive(std::unique_ptr<Source> source, std::string kind)
    : reading_{std::make_shared<Reading>(std::move(source), nullptr, std::move(kind))} {}

Archive::Archive(const std::shared_ptr<File>& seekable) {
    seekable->seek(0, SEEK_SET);
    reading_ = std::make_shared<Reading>(shared_source(seekable), seekable.get(), "zip");
}

std::optional<Archive::Member> Archive::next() {
    for (;;) {
        if (auto member = reading_->next_member()) {
            member->source = std::make_unique<MemberSource>(reading_);
            return member;
        }
        auto rest = reading_->rest();
        if (!rest) return std::nullopt;
        auto& [kind, source] = *rest;
        if (kind.empty()) return Member{"after-the-archive.pgn", std::move(source)};
        reading_ = std::make_shared<Reading>(std::move(source), nullptr, kind);
    }
}

}  // namespace movetext::io
