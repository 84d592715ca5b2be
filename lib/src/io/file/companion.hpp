#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <functional>

#include "io/scratch/spool.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// A further file of a database, such as its moves or its players. It is read at any offset, through a cache of a
/// fixed size.
class Companion {
public:
    /// Appends so many bytes from an offset on, which all exist. Throws Error.
    using Fetch = std::function<void(std::uint64_t offset, std::size_t count, std::string& out)>;

    Companion(Fetch fetch, std::uint64_t size) : fetch_{std::move(fetch)}, size_{size} {}

    /// Nothing unless there is such a regular file, in one letter case or another. Throws Error.
    static std::optional<Companion> open(const std::string& path);

    std::uint64_t size() const { return size_; }
    /// Fewer bytes, or none, where the file ends first. They last until the next call. Throws Error.
    std::string_view read(std::uint64_t offset, std::size_t count);

private:
    struct Block {
        std::uint64_t number = UINT64_MAX;
        std::string bytes;
    };

    void fetch(std::uint64_t offset, std::size_t count, std::string& out) const;

    Fetch fetch_;
    std::uint64_t size_;
    std::vector<Block> blocks_;
    std::string joined_;  // bytes that lie in more than one block
};

/// Members of an archive, set aside so that they can be read at any offset.
class CompanionSpool {
public:
    /// Keeps what there is of a damaged member. Throws Error if the temporary file cannot be written.
    void add(std::string_view name, Source& member);
    /// Whatever the letter case.
    std::optional<Companion> open(std::string_view name) const;

private:
    std::shared_ptr<Spool> spool_ = std::make_shared<Spool>();
    std::map<std::string, Companion> members_;
};

/// The ways in which programs spell the name of a companion: as it is, in small letters, in capitals, or mixed.
std::vector<std::string> spellings_of(const std::string& path);

}  // namespace movetext::io
