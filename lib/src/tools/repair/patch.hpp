#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace movetext::repair {

/// Writes a unified diff of one file as its old and new text come in. It compares line with line, since a repair
/// adds and removes none.
class Patch {
public:
    explicit Patch(std::string_view path);

    /// Both give the part of the patch that has become complete.
    std::string add(std::string_view old_text, std::string_view new_text);
    std::string finish();

private:
    void take(std::string_view old_line, std::string_view new_line);
    void close_hunk();

    std::string header_;  ///< until it is written
    std::string old_rest_;
    std::string new_rest_;
    std::string ready_;
    std::uint64_t lines_ = 0;
    std::deque<std::string> context_;  ///< the unchanged lines that came last

    struct Hunk {
        std::uint64_t first_line = 0;
        std::uint64_t old_lines = 0;
        std::uint64_t new_lines = 0;
        std::string text;
        std::string added;  ///< waits for the end of a run of changed lines
    } hunk_;
};

}  // namespace movetext::repair
