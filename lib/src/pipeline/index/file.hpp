#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/file/descriptor.hpp"
#include "pipeline/index/format.hpp"

namespace movetext::pipeline::index {

/// Of a source's index. It lies beside the source, unless a folder is given.
std::string path_for(const std::string& source, const std::string& folder = "");

/// These throw io::Error.
std::shared_ptr<const io::Descriptor> open_to_read(const std::string& path);
Stamp stamp_of(const std::string& path);
/// Of a file's first `size` bytes. `known` is that of fewer of them.
Checksum checksum_of_file(const std::string& path, std::uint64_t size, Checksum known = {});

/// What follows the last segment.
std::string closing_of(const Table& table);

/// The table of an index, or why the index cannot be used, to follow its name.
tl::expected<Table, std::string> read_table(const std::string& path, std::string_view reading);

/// Reads all of an index, and says whether every page is sound.
bool is_sound(const Table& table, const std::string& path);

enum class Freshness : std::uint8_t { same, grown, changed };
/// It reads the source only if its stamp is not the one that was noted.
Freshness compare(const Table& table, const std::string& source);

}  // namespace movetext::pipeline::index
