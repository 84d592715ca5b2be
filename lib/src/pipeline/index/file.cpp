#include "pipeline/index/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "io/file/companion.hpp"
#include "io/file/identity.hpp"
#include "io/file/names.hpp"

namespace movetext::pipeline::index {
namespace {

/// The table's size and checksum.
using Trailer = std::array<std::uint64_t, 2>;

Table table_in(const io::Descriptor& file) {
    const auto read = [&](std::uint64_t offset, std::size_t size) {
        std::string bytes;
        require(file.read_all(offset, size, bytes));
        return bytes;
    };
    const auto state = io::state_of(file.number());
    require(state && state->size >= opening_line.size() + sizeof(Trailer));
    if (read(0, opening_line.size()) != opening_line) throw io::Error{"is no index of this release"};
    const std::uint64_t end = state->size - sizeof(Trailer);
    Trailer trailer{};
    std::memcpy(trailer.data(), read(end, sizeof trailer).data(), sizeof trailer);
    const auto [size, checksum] = trailer;
    require(size <= end);
    const std::string bytes = read(end - size, size);
    require(checksum_of(bytes) == checksum);
    auto table = unpacked<Table>(bytes);
    require(!table.segments.empty());
    for (const Segment& segment : table.segments) {
        require(segment.body.size <= end && segment.values.size <= end && segment.games() <= segment.body.size);
    }
    return table;
}

}  // namespace

std::string path_for(const std::string& source, const std::string& folder) {
    if (folder.empty()) return source + ".mti";
    return fmt::format("{}/{:016x}.mti", folder, checksum_of(std::filesystem::absolute(source).native()));
}

std::shared_ptr<const io::Descriptor> open_to_read(const std::string& path) {
    auto file = std::make_shared<const io::Descriptor>(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!*file) throw io::Error{"cannot be opened: " + io::system_failure()};
    return file;
}

Stamp stamp_of(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) throw io::Error{"cannot be opened: " + io::system_failure()};
    const auto nanoseconds = [](timespec time) {
        return static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U + static_cast<std::uint64_t>(time.tv_nsec);
    };
    std::string companions;
    for (const std::string& companion : io::companions_of(path)) {
        for (const std::string& spelt : io::spellings_of(companion)) {
            if (const auto state = io::state_of(spelt))
                companions += fmt::format("{} {} {} ", state->identity.inode, state->size, state->changed);
        }
    }
    return {static_cast<std::uint64_t>(status.st_size), status.st_ino, nanoseconds(status.st_mtim),
            nanoseconds(status.st_ctim), checksum_of(companions)};
}

Checksum checksum_of_file(const std::string& path, std::uint64_t size, Checksum known) {
    constexpr std::uint64_t block_bytes = 128 << 10;
    const auto file = open_to_read(path);
    Checksum checksum{size, known.of_whole_blocks, known.of_whole_blocks};
    std::string block;
    for (std::uint64_t offset = known.size - known.size % block_bytes; offset < size; offset += block_bytes) {
        block.clear();
        if (!file->read_all(offset, std::min(block_bytes, size - offset), block))
            throw io::Error{"it changed while it was read"};
        checksum.of_all = checksum_of(block, checksum.of_all);
        if (block.size() == block_bytes) checksum.of_whole_blocks = checksum.of_all;
    }
    return checksum;
}

std::string closing_of(const Table& table) {
    Packer out;
    out(table);
    const Trailer trailer{out.bytes.size(), checksum_of(out.bytes)};
    out.add_column(trailer.size(), sizeof(std::uint64_t), [&](std::size_t at) { return trailer[at]; });
    return std::move(out.bytes);
}

tl::expected<Table, std::string> read_table(const std::string& path, std::string_view reading) {
    try {
        Table table = table_in(*open_to_read(path));
        if (table.reading == reading) return table;
        return tl::unexpected<std::string>{"was made by another release, or with other options for reading"};
    } catch (const io::Error& error) {
        return tl::unexpected<std::string>{error.what()};
    }
}

bool is_sound(const Table& table, const std::string& path) {
    try {
        const auto file = open_to_read(path);
        for (const Segment& segment : table.segments) {
            for (const Section& section : {segment.body, segment.values}) Pages{file, section}.read({0, section.size});
        }
        return true;
    } catch (const io::Error&) {
        return false;
    }
}

Freshness compare(const Table& table, const std::string& source) {
    try {
        const Stamp stamp = stamp_of(source);
        if (stamp == table.stamp) return Freshness::same;
        if (stamp.companions != table.stamp.companions || stamp.size < table.stamp.size ||
            checksum_of_file(source, table.stamp.size) != table.checksum)
            return Freshness::changed;
        return stamp.size == table.stamp.size ? Freshness::same : Freshness::grown;
    } catch (const io::Error&) {
        return Freshness::changed;  // whoever reads it will say what is wrong
    }
}

}  // namespace movetext::pipeline::index
