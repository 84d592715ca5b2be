#include "games/notation/fen_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::games {
namespace {

using FenWords = std::vector<std::string_view>;

void read_rank(std::string_view row, int rank, const FenForm& form, FenFields& fields) {
    int file = 0;
    while (!row.empty()) {
        const std::size_t digits = form.files < 10 ? text::is_digit(row[0]) : row.find_first_not_of("0123456789");
        if (const int gap = text::parse_count(row.substr(0, std::min<std::size_t>(digits, 2))).value_or(0); gap > 0) {
            file += gap;
            row.remove_prefix(std::min({digits, row.size(), std::size_t{2}}));
            continue;
        }
        if (form.plus_marks && row.size() > 1 && row[0] == '+') {
            if (file < form.files) fields.plussed.add(rank * form.files + file);
            row.remove_prefix(1);
        }
        if (form.letters.find(text::to_upper(row[0])) == std::string_view::npos) {
            throw BadFen{fmt::format("'{}' on rank {} is not a piece", row.substr(0, text::first_character(row).size),
                                     rank + form.first_rank)};
        }
        const bool promoted = form.promotion_marks && row.substr(1).starts_with('~');
        if (file < form.files) fields.cells[rank * form.files + file] = row[0];
        if (file < form.files && promoted) fields.promoted.add(rank * form.files + file);
        ++file;
        row.remove_prefix(promoted ? 2 : 1);
    }
    if (file != form.files)
        throw BadFen{fmt::format("rank {} has {} squares, not {}", rank + form.first_rank, file, form.files)};
}

void read_hands(std::string_view men, const FenForm& form, FenFields& fields) {
    constexpr std::size_t most_in_hand = 64;
    if (men.empty() || men == "-") return;
    if (!form.hands) throw BadFen{"this game has no pieces in hand"};
    if (men.size() > most_in_hand) throw BadFen{"too many pieces are in hand"};
    const auto known = [&](char man) { return form.letters.find(text::to_upper(man)) != std::string_view::npos; };
    if (!std::all_of(men.begin(), men.end(), known)) refuse_field(men, "a list of pieces in hand");
    fields.hands = men;
}

void read_board(std::string_view board, const FenForm& form, FenFields& fields) {
    std::string_view hands;
    if (const std::size_t open = board.find('[');
        open != std::string_view::npos && board.ends_with(']') && (form.hands || form.loose)) {
        hands = board.substr(open + 1, board.size() - open - 2);
        board = board.substr(0, open);
    }
    FenWords rows = text::split(board, '/');
    if (form.hands && hands.empty() && std::ssize(rows) == form.ranks + 1) {
        hands = rows.back();
        rows.pop_back();
    }
    if (std::ssize(rows) != form.ranks)
        throw BadFen{fmt::format("the board has {} ranks, not {}", rows.size(), form.ranks)};
    for (int rank = 0; rank < form.ranks; ++rank) read_rank(rows[form.ranks - 1 - rank], rank, form, fields);
    read_hands(hands, form, fields);
}

/// Takes the field of checks out of `words`, wherever it stands. False if it cannot be read.
bool take_checks(FenWords& words, const FenForm& form, ChecksNeeded& needed) {
    const auto field = std::find_if(words.begin() + 1, words.end(),
                                    [](std::string_view word) { return word.find('+') != std::string_view::npos; });
    if (field == words.end()) return true;
    const bool given = field->starts_with('+');
    const FenWords counts = text::split(field->substr(given ? 1 : 0), '+');
    words.erase(field);
    if (counts.size() != needed.size()) return false;
    for (std::size_t side = 0; side < needed.size(); ++side) {
        const auto count = text::parse_count(counts[side]);
        if (!count || *count > (given ? needed[side] : form.most_checks)) return false;
        needed[side] = static_cast<std::uint8_t>(given ? needed[side] - *count : *count);
    }
    return true;
}

/// Puts the turn and the two fields after it in their places, as in `w 0 1` or `w - - - 0 1`.
void tighten(FenWords& words) {
    if (words.size() == 1) words.emplace_back("w");
    const auto counters =
        std::find_if(words.begin() + 2, words.end(), [](std::string_view word) { return word != "-"; });
    if (counters == words.end() || (text::is_digit(counters->front()) && words.end() - counters <= 2)) {
        words.insert(words.erase(words.begin() + 2, counters), 2, "-");
    }
}

char* write_rank(const FenFields& fields, Cell first, int files, char* out) {
    // A run of empty squares is counted up in place, since a branch on each square could not be predicted.
    int gap = 0;
    const bool marks = (fields.promoted | fields.plussed).any();
    for (Cell cell = first; cell < first + files; ++cell) {
        if (marks && fields.plussed.has(cell)) *out++ = '+';
        const char letter = fields.cells[cell];
        const int empty = -static_cast<int>(letter == 0);
        out -= static_cast<int>(gap != 0) & empty;
        gap = (gap + 1) & empty;
        *out++ = static_cast<char>(letter | (('0' + gap) & empty));
        if (gap >= 10) [[unlikely]] {
            if (gap > 10) --out;
            out[-1] = '1';
            *out++ = static_cast<char>('0' + gap - 10);
        }
        if (marks && fields.promoted.has(cell)) *out++ = '~';
    }
    return out;
}

}  // namespace

void refuse_field(std::string_view field, std::string_view what) {
    throw BadFen{fmt::format("'{}' is not {}", text::clipped(field, 20), what)};
}

FenFields parse_fen_fields(std::string_view fen, const FenForm& form) {
    FenWords words = text::words(fen);
    FenFields fields{.checks = form.checks};
    if (words.empty()) throw BadFen{"it is empty"};
    read_board(words[0], form, fields);
    if (fields.checks && !take_checks(words, form, *fields.checks)) {
        throw BadFen{"the checks are counted as in 3+3 (still needed) or +0+0 (given)"};
    }
    if (form.loose) tighten(words);
    if (words.size() < 2) throw BadFen{"it does not say whose move it is"};
    if (words.size() > 6) throw BadFen{fmt::format("it has {} fields, not 6", words.size())};
    constexpr std::array<std::string_view, 6> usual{"", "", "-", "-", "0", "1"};
    words.insert(words.end(), usual.begin() + std::ssize(words), usual.end());

    const char turn = words[1].size() == 1 ? text::to_lower(words[1][0]) : '?';
    if (turn != 'b' && form.white_turn.find(turn) == std::string_view::npos)
        refuse_field(words[1], "a side to move (w or b)");
    const auto quiet = text::parse_count(words[4]);
    if (!quiet) refuse_field(words[4], "a half-move clock");
    const auto number = text::parse_count(words[5]);
    if (!number || *number > most_move_number) refuse_field(words[5], "a move number");
    if (words[2] != "-") fields.castling = words[2];
    if (words[3] != "-") fields.en_passant = words[3];
    fields.quiet_plies = *quiet;
    // Some programs write 0 for the first move's number.
    fields.half_move = 2 * (std::max(*number, 1) - 1) + (turn == 'b' ? 1 : 0);
    return fields;
}

std::string write_fen_fields(const FenFields& fields, int files, int ranks) {
    // A cell takes at most a letter, a mark, a man in hand, and its name in the en passant field.
    std::array<char, 6 * FenFields::most_cells + 192> fen;
    char* out = fen.data();
    const auto add = [&](char before, std::string_view field) {
        *out++ = before;
        out = std::copy(field.begin(), field.end(), out);
    };
    const auto add_number = [&](char before, int number) {
        *out++ = before;
        out = std::to_chars(out, out + 11, number).ptr;
    };
    for (int rank = ranks - 1; rank >= 0; --rank) {
        out = write_rank(fields, rank * files, files, out);
        if (rank > 0) *out++ = '/';
    }
    if (fields.hands) {
        add('[', *fields.hands);
        *out++ = ']';
    }
    add(' ', fields.turn() == Side::white ? "w" : "b");
    add(' ', fields.castling.empty() ? "-" : fields.castling);
    add(' ', fields.en_passant.empty() ? "-" : fields.en_passant);
    if (fields.checks) {
        add_number(' ', (*fields.checks)[0]);
        add_number('+', (*fields.checks)[1]);
    }
    add_number(' ', fields.quiet_plies);
    add_number(' ', fields.half_move / 2 + 1);
    return {fen.data(), out};
}

std::string checks_note(ChecksNeeded checks) {
    return fmt::format("Checks needed: White {}, Black {}", checks[0], checks[1]);
}

}  // namespace movetext::games
