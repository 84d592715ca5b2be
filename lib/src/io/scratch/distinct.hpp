#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/scratch/spool_reader.hpp"

namespace movetext::io {

/// Finds the first of each value in a stream, in bounded memory. The values are known by hashes of 128 bits. While
/// the distinct ones fit in a table, the answer comes at once. Later hashes are dealt out to spools by some of their
/// bits, so that equal ones meet in one spool, and each spool is then searched in the same way.
class Distinct {
public:
    static constexpr std::size_t hash_bytes = 16;
    static constexpr std::size_t usual_capacity = 1 << 20;
    static void append_hash(std::string_view value, std::string& hashes);

    /// A verdict is one of these two, or else it is still open.
    static constexpr char first = '\xFE';
    static constexpr char repeat = '\xFF';

    /// The table takes 32 bytes for each of `capacity` values.
    explicit Distinct(std::size_t capacity = usual_capacity) : capacity_{capacity} {}

    /// Gives a verdict on each hash.
    std::string offer(std::string_view hashes);
    /// Whether any verdict is open.
    bool has_overflowed() const { return !parts_.empty(); }

    /// After the last offer.
    void settle();
    /// Then, once for each open verdict, in their order. It takes the others too.
    bool is_first(char verdict);

private:
    struct Hash {
        std::uint64_t low = 0;  ///< never 0, but in a free slot
        std::uint64_t high = 0;

        friend bool operator==(Hash, Hash) = default;
    };

    static Hash hash_at(std::string_view hashes, std::size_t offset);
    char verdict_on(Hash hash);
    /// Where the hash is, or would go.
    Hash& slot_for(Hash hash);
    void resize(std::size_t slots);
    Spool verdicts_on(Spool part) const;

    std::size_t capacity_;
    int used_bits_ = 0;  ///< of Hash::high, which all hashes share where this searches one part of another
    std::vector<Hash> table_ = std::vector<Hash>(64);
    std::size_t size_ = 0;
    std::vector<Spool> parts_;
    std::vector<SpoolReader> verdicts_;  ///< by part
};

}  // namespace movetext::io
