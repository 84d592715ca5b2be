#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/findings.hpp"

namespace movetext::render {

std::string_view severity_ink(record::Severity severity);

/// The suggestions and hints, as sentences.
std::vector<std::string> notes_on(const record::Finding& finding);

/// What a person sees below a finding's first line: the source, the game, what was meant, and the board.
void write_finding_details(const record::Finding& finding, const FindingSource& source, bool color, std::string& out);

}  // namespace movetext::render
