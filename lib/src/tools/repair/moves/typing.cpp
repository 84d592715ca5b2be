#include "tools/repair/moves/typing.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::repair {
namespace {

constexpr Bits castling_side_cost = 3;
constexpr Bits neighbour_cost = 4;    // the next file or rank
constexpr Bits mirrored_cost = 5;     // counted from the other side of the board
constexpr Bits same_sort_cost = 6.5;  // any other file or rank
constexpr Bits wrong_piece_cost = 5;
constexpr Bits missing_piece_cost = 4;
constexpr Bits letter_case_cost = 4;
constexpr Bits look_alike_cost = 5;
constexpr Bits swap_cost = 4.5;
constexpr Bits missing_cost = 7;
constexpr Bits extra_cost = 8;  // a sign, or a character twice
constexpr Bits stray_cost = 10;
constexpr Bits unrelated_cost = 10;
constexpr Bits second_fault_cost = 4;  // two faults in one word are rarer than chance would have it

/// Characters that handwriting and scanners confuse, in pairs.
constexpr std::u32string_view look_alikes =
    U"ce bh bd ad ao gq g9 ft b6 RB RK KH NH NM QO Q0 B8 38 17 1l 1I 1i 2Z 2z 5S 5s 56 68 6G 49 4A 0O 0o 7T x× ";

constexpr std::size_t longest_word = 24;

/// A word's characters, with Chinese numerals as digits.
class Characters {
public:
    explicit Characters(std::string_view word) {
        constexpr std::u32string_view numerals = U"一二三四五六七八九";
        while (!word.empty() && size_ < longest_word) {
            auto [code, bytes] = text::first_character(word);
            if (const std::size_t at = bytes > 1 ? numerals.find(code) : numerals.npos; at != numerals.npos) {
                code = U'1' + at;
            }
            codes_[size_++] = code;
            word.remove_prefix(bytes);
        }
    }
    std::size_t size() const { return size_; }
    char32_t operator[](std::size_t at) const { return codes_[at]; }

private:
    std::array<char32_t, longest_word> codes_{};
    std::size_t size_ = 0;
};

enum class Sort : std::uint8_t { file, rank, piece, sign };

Sort sort_of(char32_t code) {
    if (code >= 'a' && code <= 'l') return Sort::file;
    if (code >= '0' && code <= '9') return Sort::rank;
    return (code >= 'A' && code <= 'Z') || code >= U'♔' ? Sort::piece : Sort::sign;
}

bool look_alike(char32_t a, char32_t b) {
    for (std::size_t at = 0; at < look_alikes.size(); at += 3) {
        const char32_t first = look_alikes[at];
        const char32_t second = look_alikes[at + 1];
        if ((first == a && second == b) || (first == b && second == a)) return true;
    }
    return false;
}

Bits exchange_cost(char32_t meant, char32_t written) {
    const Sort sort = sort_of(meant);
    const bool same_sort = sort == sort_of(written);
    if (same_sort && sort == Sort::piece) return wrong_piece_cost;
    if (same_sort && sort == Sort::sign) return same_sort_cost;
    if (same_sort && (meant + 1 == written || written + 1 == meant)) return neighbour_cost;
    if (same_sort && meant + written == (sort == Sort::file ? U'a' + U'h' : U'1' + U'8')) return mirrored_cost;
    if ((meant ^ written) == ('a' ^ 'A') && meant < 0x80 && text::is_letter(static_cast<char>(meant))) {
        return letter_case_cost;
    }
    if (look_alike(meant, written)) return look_alike_cost;
    return same_sort ? same_sort_cost : unrelated_cost;
}

bool is_castling(std::string_view word) {
    return word == "O-O" || word == "O-O-O" || word == "0-0" || word == "0-0-0";
}

/// The cheapest series of wrong, missing, extra and swapped characters.
Bits edit_cost(const Characters& meant, const Characters& written) {
    std::array<std::array<Bits, longest_word + 1>, longest_word + 1> table;
    for (std::size_t i = 0; i <= meant.size(); ++i) {
        for (std::size_t j = 0; j <= written.size(); ++j) {
            Bits best = i == 0 && j == 0 ? 0 : other_move_cost + second_fault_cost;
            const auto fault = [&](Bits before, Bits cost) {
                best = std::min(best, before + cost + second_fault_cost);
            };
            if (i > 0) {
                const bool piece = i == 1 && sort_of(meant[0]) == Sort::piece;
                fault(table[i - 1][j], piece ? missing_piece_cost : missing_cost);
            }
            if (j > 0) {
                const bool usual = sort_of(written[j - 1]) == Sort::sign || (j > 1 && written[j - 1] == written[j - 2]);
                fault(table[i][j - 1], usual ? extra_cost : stray_cost);
            }
            if (i > 0 && j > 0 && table[i - 1][j - 1] < best) {
                if (meant[i - 1] == written[j - 1]) {
                    best = table[i - 1][j - 1];
                } else {
                    fault(table[i - 1][j - 1], exchange_cost(meant[i - 1], written[j - 1]));
                }
            }
            if (i > 1 && j > 1 && meant[i - 1] == written[j - 2] && meant[i - 2] == written[j - 1]) {
                fault(table[i - 2][j - 2], swap_cost);
            }
            table[i][j] = best;
        }
    }
    return std::max<Bits>(table[meant.size()][written.size()] - second_fault_cost, 0);
}

}  // namespace

Bits typing_cost(std::string_view meant, std::string_view written) {
    if (meant == written) return 0;
    if (is_castling(meant) && is_castling(written)) return castling_side_cost;
    const Bits cost = edit_cost(Characters{meant}, Characters{written});
    return cost > 0 ? cost : letter_case_cost;  // the wrong side's numerals
}

}  // namespace movetext::repair
