#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace movetext::record {

enum class Severity : std::uint8_t { error, warning, style };

enum class Code : std::uint8_t {
    illegal_move,
    ambiguous_move,
    unreadable_move,
    bad_fen,
    unknown_variant,
    unclosed_comment,
    unclosed_variation,
    unmatched_bracket,
    misplaced_variation,
    bad_json,
    damaged_record,
    limit_exceeded,
    damaged_input,
    not_a_record,
    no_games,

    result_mismatch,
    wrong_result,
    bad_result,
    false_check,
    false_mate,
    false_capture,
    move_number,
    bad_date,
    wrong_ply_count,
    bad_rating,
    play_after_draw,
    null_move,
    broken_tag,
    repeated_tag,
    dropped_right,
    piece_letters,
    doubtful_variant,
    doubtful_notation,
    lenient_fen,
    lenient_move,
    board_moves,
    skipped_moves,
    skipped_much,
    moves_in_comment,
    cut_off,
    lost_character,
    doubtful_encoding,
    missing_companion,
    left_out,
    empty_file,
    too_many_findings,

    skipped_text,
    inferred_variant,
    missing_tag,
    tag_order,
    tag_form,
    date_form,
    move_form,
    number_form,
    glyph_form,
    result_form,
    missing_result,
    long_line,
};

inline constexpr std::size_t code_count = static_cast<std::size_t>(Code::long_line) + 1;

struct CodeDescription {
    Code code;
    std::string_view name;
    Severity severity;
    std::string_view summary;
    std::string_view explanation;
    std::string_view example;  ///< a whole input that gives this finding; or one described in parentheses
};

/// In the order of Code.
std::span<const CodeDescription> all_codes();
const CodeDescription& describe(Code code);
std::optional<Code> find_code(std::string_view name);
std::string_view name_of(Severity severity);

}  // namespace movetext::record
