#pragma once

#include <string>
#include <string_view>

namespace movetext::query {

/// UTF-8 without letter case and accents.
std::string folded(std::string_view utf8);

/// One text for all that look the same, whichever way their accents and spaces are stored.
std::string as_it_looks(std::string_view utf8);

}  // namespace movetext::query
