#pragma once

#include <string_view>

// The files of web/, which cmake/EmbedPage.cmake builds into the library.
namespace movetext::formats {

/// The page up to where its games go, with its style.
extern const std::string_view page_markup;
extern const std::string_view page_script;
/// The handout up to where its games go.
extern const std::string_view handout_markup;
/// A report of pgn-stats up to its title.
extern const std::string_view report_markup;

}  // namespace movetext::formats
