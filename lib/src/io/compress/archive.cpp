#include "io/compress/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <array>
#include <clocale>
#include <cstdio>

#include "io/error.hpp"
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

    std::optional<std::string> next_name() {
        const Utf8Locale locale;
        while (!ended_) {
            archive_entry* entry = nullptr;
            const int status = archive_read_next_header(archive_.get(), &entry);
            ended_ = status != ARCHIVE_OK && status != ARCHIVE_WARN;
            if (status == ARCHIVE_EOF) {
                if (!seekable_) check_end();
                break;
            }
            if (ended_)
                throw Error{fmt::format("the {} archive is damaged at entry {}: {}", kind_, entries_ + 1, cause())};
            ++entries_;
            if (archive_entry_filetype(entry) != AE_IFREG) continue;
            const char* name = archive_entry_pathname(entry);
            return name ? name : fmt::format("entry-{}.pgn", entries_);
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
        if (!seekable_ && kind_ == "zip") {
            if (tail_.size() > 4 * buffer_.size()) tail_.erase(0, tail_.size() - 2 * buffer_.size());
            tail_.append(buffer_.data(), size);
        }
        return size;
    }

    /// A compressed stream has its checksum behind the archive's end.
    void check_end() {
        while (read_more() > 0) {
        }
        if (kind_ == "zip") check_entry_count();
    }

    /// In a stream, libarchive steps over an entry whose header is damaged. The closing record shows the loss.
    void check_entry_count() {
        constexpr std::size_t count_offset = 10;
        constexpr std::size_t too_many_to_say = 0xFFFF;
        const std::size_t record = tail_.rfind("PK\5\6");
        if (record == std::string::npos || record + count_offset + 2 > tail_.size()) {
            throw Error{"the zip archive is truncated in its directory"};
        }
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(tail_[record + count_offset + at]); };
        const std::size_t count = byte(0) | byte(1) << 8;
        if (count == too_many_to_say || count <= entries_) return;
        throw Error{fmt::format("the zip archive is damaged: only {} of its {} entries were found", entries_, count)};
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
    bool ended_ = false;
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

Archive::Archive(std::unique_ptr<Source> source, std::string kind)
    : reading_{std::make_shared<Reading>(std::move(source), nullptr, std::move(kind))} {}

Archive::Archive(const std::shared_ptr<File>& seekable) {
    seekable->seek(0, SEEK_SET);
    reading_ = std::make_shared<Reading>(shared_source(seekable), seekable.get(), "zip");
}

std::optional<Archive::Member> Archive::next() {
    auto name = reading_->next_name();
    if (!name) return std::nullopt;
    return Member{std::move(*name), std::make_unique<MemberSource>(reading_)};
}

}  // namespace movetext::io
