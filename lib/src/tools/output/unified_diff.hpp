#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>

namespace movetext::tools {

/// Writes a unified diff of one file, which it is given piece by piece.
class UnifiedDiff {
public:
    explicit UnifiedDiff(std::string_view path);

    void keep(std::string_view text);
    void change(std::string_view old_text, std::string_view new_text);
    void finish();

    /// The part of the patch that has become complete.
    std::string take_ready() { return std::exchange(ready_, {}); }

private:
    void compare_open_lines();
    void add_same(std::string_view line);
    /// Either may be empty.
    void add_different(std::string_view old_line, std::string_view new_line);
    void close_hunk();

    std::string header_;    ///< until it is written
    std::string old_open_;  ///< since the last line end that both versions share
    std::string new_open_;
    std::string ready_;
    std::uint64_t old_lines_ = 0;
    std::uint64_t new_lines_ = 0;
    std::deque<std::string> context_;  ///< the unchanged lines that came last

    struct Hunk {
        std::uint64_t old_before = 0;  ///< lines before it
        std::uint64_t new_before = 0;
        std::string text;
        std::string added;  ///< waits for the end of a run of changed lines
        bool open = false;
    } hunk_;
};

}  // namespace movetext::tools
