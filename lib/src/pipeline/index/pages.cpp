#include "pipeline/index/pages.hpp"

#include <sys/uio.h>
#include <xxhash.h>
#ifdef MOVETEXT_XXHASH_DISPATCHES
#include <xxh_x86dispatch.h>
#endif

#include <algorithm>
#include <array>

namespace movetext::pipeline::index {
namespace {

std::uint64_t pages_in(std::uint64_t size) {
    return (size + Pages::page_bytes - 1) / Pages::page_bytes;
}

/// XXH3 is quicker without a seed of its own.
std::uint64_t page_checksum(std::string_view bytes, const Section& section, std::uint64_t page) {
    return checksum_of(bytes) + section.seed + page;
}

}  // namespace

std::uint64_t checksum_of(std::string_view bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::uint64_t Section::size_in_file() const {
    return size + pages_in(size) * sizeof(std::uint64_t);
}

Section Section::of(std::string_view bytes) {
    return {.size = bytes.size(), .seed = checksum_of(bytes)};
}

void write_pages(std::string_view bytes, const Section& section, const std::function<void(std::string_view)>& write) {
    constexpr std::size_t pages_at_once = 128;
    Packer out;
    for (std::uint64_t page = 0; page < pages_in(bytes.size()); ++page) {
        const std::string_view part = bytes.substr(page * Pages::page_bytes, Pages::page_bytes);
        out.add(part);
        out.add_column(1, sizeof(std::uint64_t),
                       [&](std::size_t /*at*/) { return page_checksum(part, section, page); });
        if ((page + 1) % pages_at_once != 0) continue;
        write(out.bytes);
        out.bytes.clear();
    }
    write(out.bytes);
}

Pages::Pages(std::shared_ptr<const io::Descriptor> file, Section section)
    : file_{std::move(file)}, section_{section}, run_of_page_(section.size / page_bytes + 1) {}

const Pages::Run& Pages::load(Extent extent) {
    const std::size_t first = extent.offset / page_bytes;
    const std::size_t end = (extent.offset + extent.size) / page_bytes + 1;
    const std::size_t size = std::min(end * page_bytes, section_.size) - first * page_bytes;
    // Numbers reads a little past its end.
    Run run{first * page_bytes, end * page_bytes, std::make_unique_for_overwrite<char[]>(size + sizeof(std::uint64_t))};
    std::fill_n(run.bytes.get() + size, sizeof(std::uint64_t), '\0');

    constexpr std::size_t most_at_once = 64;
    std::array<std::uint64_t, most_at_once> checksums;
    std::array<iovec, 2 * most_at_once> parts;
    for (std::size_t page = first, done = 0; done < size; page += most_at_once) {
        std::size_t count = 0;
        std::size_t bytes = 0;
        for (; count < most_at_once && done < size; ++count) {
            parts[2 * count] = {run.bytes.get() + done, std::min(page_bytes, size - done)};
            parts[2 * count + 1] = {&checksums[count], sizeof(std::uint64_t)};
            done += parts[2 * count].iov_len;
            bytes += parts[2 * count].iov_len + sizeof(std::uint64_t);
        }
        const auto offset = static_cast<off_t>(section_.offset + page * (page_bytes + sizeof(std::uint64_t)));
        require(::preadv(file_->number(), parts.data(), static_cast<int>(2 * count), offset) ==
                static_cast<ssize_t>(bytes));
        for (std::size_t at = 0; at < count; ++at) {
            const std::string_view part{static_cast<const char*>(parts[2 * at].iov_base), parts[2 * at].iov_len};
            require(page_checksum(part, section_, page + at) == checksums[at]);
        }
    }
    for (std::size_t page = first; page < end; ++page) {
        if (runs_[run_of_page_[page]].end < run.end) run_of_page_[page] = static_cast<std::uint32_t>(runs_.size());
    }
    return runs_.emplace_back(std::move(run));
}

}  // namespace movetext::pipeline::index
