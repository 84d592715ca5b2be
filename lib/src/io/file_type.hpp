#pragma once

#include <string_view>

namespace movetext::io {

/// What a file seems to be, such as "a PDF document"; empty if it may be a game record.
std::string_view foreign_kind(std::string_view head, std::string_view name);

/// Whether it opens as HTML or XML does.
bool is_markup(std::string_view head);

/// Whether these few bytes may open a binary file, which takes more of them to tell.
bool may_become_binary(std::string_view head);

/// The same as foreign_kind() for a zip archive, which is what office programs save too.
std::string_view foreign_zip_kind(std::string_view head);

}  // namespace movetext::io
