#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "record/game.hpp"

namespace movetext::text {
class JsonOutput;
}

namespace movetext::render {

enum class FindingFormat : std::uint8_t { human, brief, jsonl, github };

struct FindingStyle {
    FindingFormat format = FindingFormat::brief;
    bool color = false;
};

/// Where a finding was made.
struct FindingSource {
    std::string_view file;
    std::string_view text;               ///< what the finding's span lies in
    const record::Game* game = nullptr;  ///< null for a finding about the file, or about text between games
};

void write_finding(const record::Finding& finding, const FindingSource& source, const FindingStyle& style,
                   std::string& out);

/// The text of --explain.
std::string explanation_of(record::Code code);

/// The keys of a finding, into an object that is open.
void write_finding_keys(const record::Finding& finding, text::JsonOutput& json);

}  // namespace movetext::render
