#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "io/encoding/encoding.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// Text that was read in one encoding. It reaches to the next stretch; before the first, text is its own bytes.
struct Stretch {
    std::uint64_t offset = 0;  ///< in the text
    std::string encoding;
    bool guessed = false;
    bool lossy = false;  ///< it has a lost_character
};

/// The one that holds this offset; null before the first.
const Stretch* stretch_at(std::span<const Stretch> stretches, std::uint64_t offset);

/// The stretches of a document. Each is added before its text is given, perhaps on another thread.
class Stretches {
public:
    void add(Stretch stretch);
    /// Those of the next `size` bytes of text, with offsets from `begin`.
    std::vector<Stretch> take(std::uint64_t begin, std::size_t size);

private:
    std::mutex mutex_;
    std::vector<Stretch> stretches_;
};

/// Gives `source` as UTF-8. All of it is in `encoding`, if the user `named` that. Otherwise the encoding, if any, is
/// the UTF-16 or UTF-32 in which it opens, and since files are joined with `cat`, each later game is looked at: one in
/// UTF-8 passes unchanged, and the others are in the one encoding that uchardet names, unless it is `known`. Throws
/// Error.
std::unique_ptr<Source> text_source(std::unique_ptr<Source> source, const std::string& encoding, bool named,
                                    std::shared_ptr<Stretches> stretches,
                                    std::function<EncodingSample::Verdict()> known = {});

}  // namespace movetext::io
