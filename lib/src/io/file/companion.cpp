#include "io/file/companion.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "io/error.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

std::string in_capitals(std::string words) {
    std::ranges::transform(words, words.begin(), text::to_upper);
    return words;
}

std::size_t read_up_to_damage(Source& source, std::span<char> buffer) {
    try {
        return source.read(buffer);
    } catch (const Error&) {
        return 0;  // the database's reader finds the file too short, and says so
    }
}

}  // namespace

std::vector<std::string> spellings_of(const std::string& path) {
    const std::size_t name = path.rfind('/') + 1;
    const std::size_t dot = std::min(path.size(), name + path.substr(name).rfind('.'));
    const std::string stem = path.substr(name, dot - name);
    const std::string titled = in_capitals(stem.substr(0, 1)) + text::lower_case(stem).erase(0, 1);
    std::vector<std::string> paths;
    for (const std::string& spelt : {stem, text::lower_case(stem), in_capitals(stem), titled}) {
        for (const std::string& ending : {text::lower_case(path.substr(dot)), in_capitals(path.substr(dot))})
            paths.push_back(path.substr(0, name).append(spelt).append(ending));
    }
    return paths;
}

std::optional<Companion> Companion::open(const std::string& path) {
    for (const std::string& spelt : spellings_of(path)) {
        struct stat status {};
        if (::stat(spelt.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) continue;
        auto file = std::make_shared<Descriptor>(::open(spelt.c_str(), O_RDONLY | O_CLOEXEC));
        if (!*file) throw Error{spelt + " cannot be opened: " + system_failure()};
        const auto fetch = [file](std::uint64_t offset, std::size_t count, std::string& out) {
            if (!file->read_all(offset, count, out))
                throw Error{"another file of the database shrank, or cannot be read"};
        };
        return Companion{fetch, static_cast<std::uint64_t>(status.st_size)};
    }
    return std::nullopt;
}

std::string_view Companion::read(std::uint64_t offset, std::size_t count) {
    constexpr std::size_t block_bytes = 4096;
    constexpr std::uint64_t most_blocks = 512;
    if (offset >= size_) return {};
    if (offset % block_bytes + count > block_bytes) {
        fetch(offset, count, joined_);
        return joined_;
    }
    blocks_.resize(std::min(most_blocks, size_ / block_bytes + 1));
    const std::uint64_t number = offset / block_bytes;
    Block& block = blocks_[number % most_blocks];
    if (block.number != number) fetch(number * block_bytes, block_bytes, block.bytes);
    block.number = number;
    return std::string_view{block.bytes}.substr(offset % block_bytes, count);
}

void Companion::fetch(std::uint64_t offset, std::size_t count, std::string& out) const {
    out.clear();
    fetch_(offset, std::min<std::uint64_t>(count, size_ - offset), out);
}

void CompanionSpool::add(std::string_view name, Source& member) {
    const std::uint64_t start = spool_->size();
    std::string buffer(64 << 10, 0);
    while (const std::size_t count = read_up_to_damage(member, buffer)) spool_->append({buffer.data(), count});
    const auto fetch = [spool = spool_, start](std::uint64_t offset, std::size_t count, std::string& out) {
        spool->read(start + offset, count, out);
    };
    members_.insert_or_assign(text::lower_case(name), Companion{fetch, spool_->size() - start});
}

std::optional<Companion> CompanionSpool::open(std::string_view name) const {
    const auto found = members_.find(text::lower_case(name));
    return found == members_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace movetext::io
