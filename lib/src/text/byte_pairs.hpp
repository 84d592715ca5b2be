#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include "text/wide_scan.hpp"

namespace movetext::text {

/// Bytes that fill a rectangle of some rows and columns of the ASCII table, or all bytes but those. `a-z` is a range.
struct ByteSet {
    std::string_view bytes;
    bool is_negated = false;
};
constexpr ByteSet all_but(std::string_view bytes) {
    return {bytes, true};
}
inline constexpr ByteSet any_byte = all_but("");

/// Up to eight kinds of pairs of neighbouring bytes. All are found at once, by tables for each byte or its halves.
class BytePairs {
public:
    struct Kind {
        ByteSet first;
        ByteSet second;
    };

    consteval BytePairs(std::initializer_list<Kind> kinds) {
        std::uint8_t bit = 1;
        for (const auto& [first, second] : kinds) {
            first_.add(first, bit);
            second_.add(second, bit);
            bit <<= 1U;
        }
    }

    /// A bit for each of 64 bytes that makes such a pair with the next.
    template <class Block>
    std::uint64_t in(const char* bytes) const {
#if defined(__x86_64__)
        if constexpr (sizeof(Block) == window_size) return in_window(bytes);
        if constexpr (sizeof(Block) == sizeof(WideBlock))
            return in_wide_block(bytes) | in_wide_block(bytes + 32) << 32U;
#endif
        std::array<char, window_size> kinds;
#pragma GCC unroll 64
        for (std::size_t at = 0; at < window_size; ++at)
            kinds[at] = static_cast<char>(first_.of(bytes[at]) & second_.of(bytes[at + 1]));
        return ~where<text::Block, 0>(kinds.data());
    }

private:
    /// A bit for each set.
    struct Sets {
        std::array<std::uint8_t, 16> by_row{};
        std::array<std::uint8_t, 16> by_column{};
        std::uint8_t negated = 0;
        std::array<std::uint8_t, 256> by_byte{};

        constexpr std::uint8_t of(char byte) const { return by_byte[static_cast<unsigned char>(byte)]; }

        consteval void add(ByteSet set, std::uint8_t bit) {
            int members = 0;
            for (std::string_view rest = set.bytes; !rest.empty();) {
                const std::size_t last = rest.size() > 2 && rest[1] == '-' ? 2 : 0;
                for (int byte = static_cast<unsigned char>(rest[0]); byte <= rest[last]; ++byte, ++members) {
                    by_row[byte >> 4] |= bit;
                    by_column[byte & 15] |= bit;
                }
                rest.remove_prefix(last + 1);
            }
            if (set.is_negated) negated |= bit;
            for (int byte = 0; byte < 256; ++byte) {
                by_byte[byte] = (by_row[byte >> 4] & by_column[byte & 15]) ^ negated;
                members -= byte > 0 && ((by_byte[byte] ^ negated) & bit) != 0 ? 1 : 0;
            }
            if (bit == 0 || members != 0) throw std::logic_error{"a ninth set, or no rectangle"};
        }
    };

#if defined(__x86_64__)
    [[gnu::target("avx2")]] static __m256i look_up(const std::array<std::uint8_t, 16>& table, __m256i places) {
        const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table.data()));
        return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), places);
    }

    [[gnu::target("avx2")]] static __m256i sets_of(const char* bytes, const Sets& sets) {
        const __m256i block = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
        const __m256i rows = _mm256_srli_epi16(block, 4) & _mm256_set1_epi8(15);
        return (look_up(sets.by_row, rows) & look_up(sets.by_column, block)) ^
               _mm256_set1_epi8(static_cast<char>(sets.negated));
    }

    [[gnu::target("avx2")]] std::uint64_t in_wide_block(const char* bytes) const {
        const __m256i kinds = sets_of(bytes, first_) & sets_of(bytes + 1, second_);
        return ~static_cast<unsigned>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(kinds, __m256i{})));
    }

    /// No set names NUL, so it stands for all bytes past ASCII.
    [[MOVETEXT_AVX512]] static __m512i window_sets(const char* bytes, const Sets& sets) {
        return _mm512_permutex2var_epi8(_mm512_loadu_si512(&sets.by_byte[0]),
                                        _mm512_max_epi8(_mm512_loadu_si512(bytes), __m512i{}),
                                        _mm512_loadu_si512(&sets.by_byte[window_size]));
    }

    [[MOVETEXT_AVX512]] std::uint64_t in_window(const char* bytes) const {
        return _mm512_test_epi8_mask(window_sets(bytes, first_), window_sets(bytes + 1, second_));
    }
#endif

    Sets first_;
    Sets second_;
};

}  // namespace movetext::text
