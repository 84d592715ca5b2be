#include "pipeline/index/file.hpp"

#include <sys/stat.h>
#include <xxhash.h>

#include <fmt/format.h>
#include "io/file/companion.hpp"
#include "io/file/input_file.hpp"
#include "pipeline/index/packing.hpp"

namespace movetext::pipeline::index {
namespace {

/// The table's size and checksum.
using Trailer = std::array<std::uint64_t, 2>;

Table unpack_table(std::string_view bytes) {
    Unpacker in{bytes};
    Table table{.reading = std::string{in.text()},
                .stamp = in.raw<Stamp>(),
                .source_checksum = in.number(),
                .compression = std::string{in.text()},
                .encoding = std::string{in.text()}};
    if (const std::uint64_t start = in.number(); start > 0) table.text_start = start - 1;
    table.guessed = in.number() != 0;
    while (!in.empty())
        table.blocks.push_back({in.number(), in.number(), in.number(), in.number(), {in.number(), in.number()}});
    return table;
}

}  // namespace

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

std::uint64_t checksum_of(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t checksum_of_file(const std::string& path, std::uint64_t size) {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state{XXH3_createState(), XXH3_freeState};
    if (!state) throw std::bad_alloc{};
    XXH3_64bits_reset(state.get());
    io::File file{io::Input{.path = path}};
    std::vector<char> buffer(128 << 10);
    while (size > 0) {
        const std::size_t got = file.read({buffer.data(), std::min<std::size_t>(size, buffer.size())});
        if (got == 0) throw io::Error{"it changed while it was read"};
        XXH3_64bits_update(state.get(), buffer.data(), got);
        size -= got;
    }
    return XXH3_64bits_digest(state.get());
}

std::string Table::packed() const {
    Packer out;
    out.text(reading);
    out.raw(stamp);
    out.number(source_checksum);
    out.text(compression);
    out.text(encoding);
    out.number(text_start ? *text_start + 1 : 0);
    out.number(guessed ? 1 : 0);
    for (const BlockEntry& block : blocks) {
        for (const std::uint64_t number :
             {block.size, block.checksum, block.text_offset, block.games_before, block.place.line, block.place.column})
            out.number(number);
    }
    out.raw(Trailer{out.bytes.size(), checksum_of(out.bytes)});
    return std::move(out.bytes);
}

Index::Index(const std::string& path) : file_{path} {
    const auto require = [](bool sound) {
        if (!sound) throw io::Error{"is damaged"};
    };
    std::string_view rest = file_.bytes();
    require(rest.size() >= opening_line.size() + sizeof(Trailer));
    if (!rest.starts_with(opening_line)) throw io::Error{"is no index of this release"};
    const auto [size, checksum] = Unpacker{rest.substr(rest.size() - sizeof(Trailer))}.raw<Trailer>();
    rest = rest.substr(opening_line.size(), rest.size() - opening_line.size() - sizeof(Trailer));
    require(size <= rest.size() && checksum_of(rest.substr(rest.size() - size)) == checksum);
    table_ = unpack_table(rest.substr(rest.size() - size));
    rest.remove_suffix(size);
    for (const BlockEntry& entry : table_.blocks) {
        require(entry.size <= rest.size() && checksum_of(rest.substr(0, entry.size)) == entry.checksum);
        blocks_.push_back(rest.substr(0, entry.size));
        rest.remove_prefix(entry.size);
    }
    require(rest.empty() && !blocks_.empty());
}

tl::expected<std::unique_ptr<Index>, std::string> Index::open(const std::string& source, std::string_view reading) {
    try {
        auto index = std::make_unique<Index>(path_for(source));
        if (index->table_.reading == reading) return index;
        return tl::unexpected<std::string>{"was made by another release, or with other options for reading"};
    } catch (const io::Error& error) {
        return tl::unexpected<std::string>{error.what()};
    }
}

Index::Source Index::compare(const std::string& source) const {
    try {
        const Stamp stamp = stamp_of(source);
        if (stamp == table_.stamp) return Source::same;
        if (stamp[4] != table_.stamp[4] || stamp[0] < table_.source_size() ||
            checksum_of_file(source, table_.source_size()) != table_.source_checksum)
            return Source::changed;
        return stamp[0] == table_.source_size() ? Source::same : Source::grown;
    } catch (const io::Error&) {
        return Source::changed;  // whoever reads it will say what is wrong
    }
}

void Index::serve(const Request& demand, const std::string& source) {
    demand_ = &demand;
    if (demand.whole && source_.emplace(source).bytes().size() != table_.source_size())
        throw io::Error{"it changed while it was read"};
}

std::string_view Index::text_from(std::size_t block) const {
    return source_->bytes().substr(table_.text_start.value() + table_.blocks[block].text_offset);
}

}  // namespace movetext::pipeline::index
