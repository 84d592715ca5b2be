#pragma once

#include <memory>

#include "formats/format.hpp"
#include "tools/context.hpp"

namespace movetext::tools {

/// The format of --to, else the one that the output's name asks for, else the usual one.
const formats::Format& chosen_format(const Context& context, const formats::Format* to, std::string_view usual);

/// Also makes the context read what the format shows. Throws UsageError if the options do not suit the format.
std::unique_ptr<formats::Writer> make_writer(Context& context, const formats::Format& format,
                                             const formats::WriteOptions& options);

/// For an output that is always PGN or PDN. Throws UsageError if its name asks for another format.
void require_name_of_pgn(const std::string& path);

/// Whether --to or the output's name has chosen the format.
bool is_format_settled(const Context& context, const formats::Format* to);

}  // namespace movetext::tools
