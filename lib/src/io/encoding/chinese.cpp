// GBK and Big5 accept nearly the same bytes as each other, and as accented or Cyrillic text, so that decoding
// without an error proves nothing. Xiangqi moves decide where there are any; otherwise the shape of the words does.
#include "io/encoding/chinese.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "text/strings.hpp"

namespace movetext::io {
namespace {

/// The double-byte codes with which a move ends, as in 平五.
struct MoveEndings {
    std::array<unsigned, 4> directions;  // 平, 进, 進, 退
    std::array<unsigned, 9> numerals;    // 一 to 九
    unsigned full_width_one;

    bool match(unsigned direction, unsigned target) const {
        const auto among = [](const auto& codes, unsigned code) {
            return std::find(codes.begin(), codes.end(), code) != codes.end();
        };
        return among(directions, direction) &&
               (among(numerals, target) || target - full_width_one < 9 || (target >> 8) - '1' < 9);
    }
};

constexpr MoveEndings gbk_moves{
    {0xC6BD, 0xBDF8, 0xDF4D, 0xCDCB}, {0xD2BB, 0xB6FE, 0xC8FD, 0xCBC4, 0xCEE5, 0xC1F9, 0xC6DF, 0xB0CB, 0xBEC5}, 0xA3B1};
constexpr MoveEndings big5_moves{
    {0xA5AD, 0xB669, 0xB669, 0xB068}, {0xA440, 0xA447, 0xA454, 0xA57C, 0xA4AD, 0xA4BB, 0xA443, 0xA44B, 0xA445}, 0xA2B0};

constexpr bool is_high(char c) {
    return static_cast<unsigned char>(c) >= 0x80;
}

/// Two bytes as one number, with zeros past the end.
unsigned code_at(std::string_view line, std::size_t at) {
    const auto byte = [&](std::size_t i) { return i < line.size() ? static_cast<unsigned char>(line[i]) : 0U; };
    return byte(at) << 8 | byte(at + 1);
}

struct ChineseEvidence {
    int gbk_move_count = 0;
    int big5_move_count = 0;
    int words = 0;            // of two or more double-byte characters, clear of Latin letters
    int misfits = 0;          // runs that are no such word
    int unpaired = 0;         // those of them that end in half a character
    int characters = 0;       // in the words
    int low_characters = 0;   // with a byte below 0xC0, where Cyrillic and Greek have few letters
    int big5_characters = 0;  // outside the part of GBK that holds its common characters

    void add_text(std::string_view line) {
        for (std::size_t at = 0; at < line.size();) at = is_high(line[at]) ? add_run(line, at) : at + 1;
    }

    /// Gives the run's end.
    std::size_t add_run(std::string_view line, std::size_t begin) {
        int low = 0;
        int like_big5 = 0;
        std::size_t at = begin;
        for (; at < line.size() && is_high(line[at]); at += 2) {
            const unsigned code = code_at(line, at);
            const unsigned lead = code >> 8;
            const unsigned trail = code & 0xFF;
            if (trail < 0x40 || trail == 0xFF) return ++misfits, ++unpaired, at + 1;
            if (at > 0 && (at > begin || text::is_digit(line[at - 1]))) {
                gbk_move_count += gbk_moves.match(code, code_at(line, at + 2));
                big5_move_count += big5_moves.match(code, code_at(line, at + 2));
            }
            low += lead >= 0xA1 && (lead < 0xC0 || (trail >= 0xA1 && trail < 0xC0));
            like_big5 += (lead >= 0xA4 && lead < 0xB0) || (lead < 0xC7 && trail < 0x80);
        }
        const int size = static_cast<int>(at - begin) / 2;
        const bool in_latin_word =
            (begin > 0 && text::is_letter(line[begin - 1])) || (at < line.size() && text::is_letter(line[at]));
        if (in_latin_word) {
            ++misfits;
        } else if (size > 1) {
            ++words;
            characters += size;
            low_characters += low;
            big5_characters += like_big5;
        }
        return at;
    }

    ChineseVerdict verdict() const {
        const int moves = std::max(gbk_move_count, big5_move_count);
        if (moves > 0 && moves * 10 > misfits) return {gbk_move_count >= big5_move_count ? gbk : big5, true, true};
        if (words <= misfits * 4 || low_characters * 4 < characters) return {.possible = unpaired == 0};
        return {.encoding = big5_characters * 3 > characters ? big5 : gbk, .possible = true};
    }
};

}  // namespace

ChineseVerdict judge_chinese(std::string_view bytes) {
    ChineseEvidence evidence;
    evidence.add_text(bytes);
    return evidence.verdict();
}

}  // namespace movetext::io
