#include "pipeline/index/pages.hpp"

#include <sys/uio.h>
#include <xxhash.h>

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

std::string paged(std::string_view bytes, Section& section) {
    section.size = bytes.size();
    section.seed = checksum_of(bytes);
    Packer out;
    out.bytes.reserve(section.size_in_file() + sizeof(std::uint64_t));
    for (std::uint64_t page = 0; page < pages_in(bytes.size()); ++page) {
        const std::string_view part = bytes.substr(page * Pages::page_bytes, Pages::page_bytes);
        out.add(part);
        out.add_column(1, sizeof(std::uint64_t),
                       [&](std::size_t /*at*/) { return page_checksum(part, section, page); });
    }
    return std::move(out.bytes);
}

Pages::Pages(std::shared_ptr<const io::Descriptor> file, Section section)
    : file_{std::move(file)},
      section_{section},
      bytes_{new char[section.size + sizeof(std::uint64_t)]},
      loaded_(pages_in(section.size)) {
    // Numbers reads a little past its end.
    std::fill_n(bytes_.get() + section.size, sizeof(std::uint64_t), '\0');
    loaded_.insert(loaded_.end(), 2, 1);
}

void Pages::load(std::size_t begin, std::size_t end) {
    constexpr std::size_t most_at_once = 64;
    std::array<std::uint64_t, most_at_once> checksums;
    std::array<iovec, 2 * most_at_once> parts;
    const auto page_at = [&](std::size_t page) {
        return iovec{bytes_.get() + page * page_bytes,
                     std::min<std::size_t>(page_bytes, section_.size - page * page_bytes)};
    };
    for (std::size_t page = begin; page < end; ++page) {
        std::size_t count = 0;
        std::size_t size = 0;
        for (; count < most_at_once && page + count < end && loaded_[page + count] == 0; ++count) {
            parts[2 * count] = page_at(page + count);
            parts[2 * count + 1] = {&checksums[count], sizeof(std::uint64_t)};
            size += parts[2 * count].iov_len + sizeof(std::uint64_t);
        }
        if (count == 0) continue;
        const auto offset = static_cast<off_t>(section_.offset + page * (page_bytes + sizeof(std::uint64_t)));
        require(::preadv(file_->number(), parts.data(), static_cast<int>(2 * count), offset) ==
                static_cast<ssize_t>(size));
        for (std::size_t at = 0; at < count; ++at) {
            const std::string_view bytes{static_cast<const char*>(parts[2 * at].iov_base), parts[2 * at].iov_len};
            require(page_checksum(bytes, section_, page + at) == checksums[at]);
            loaded_[page + at] = 1;
        }
    }
}

}  // namespace movetext::pipeline::index
