#pragma once

#include <string>
#include <string_view>

namespace movetext::io {

/// The iconv name of the encoding that uchardet takes the text to be in; empty if it has no opinion or is not
/// installed.
std::string ask_uchardet(std::string_view bytes);

}  // namespace movetext::io
