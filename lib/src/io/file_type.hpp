#pragma once

#include <string_view>

namespace movetext::io {

/// What a file seems to be, such as "a PDF document"; empty if it may be a game record.
std::string_view foreign_kind(std::string_view head, std::string_view name);

/// The same for a zip archive, which is what office programs save too.
std::string_view foreign_zip_kind(std::string_view head);

}  // namespace movetext::io
