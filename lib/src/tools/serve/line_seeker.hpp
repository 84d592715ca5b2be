#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

#include "io/documents.hpp"
#include "pipeline/index/format.hpp"

namespace movetext::serve {

/// Opens a file that is not in UTF-8 at any line. The offsets in its index count the converted text, and so lead to no
/// place in the file, but the lines are the same in both. Any thread may ask.
class LineSeeker {
public:
    /// Null if the index leads to the games by itself, or the file is compressed or in UTF-16 or UTF-32.
    static std::shared_ptr<LineSeeker> of(const io::Input& input, const pipeline::index::Table& index, bool named);

    LineSeeker(io::Input input, io::EncodingSample::Verdict encoding, bool named)
        : input_{std::move(input)}, encoding_{std::move(encoding)}, named_{named} {}

    /// The text from the start of this line on. Throws io::Error.
    io::Document open_at(std::uint64_t line);

private:
    std::uint64_t offset_of(std::uint64_t line);

    io::Input input_;
    io::EncodingSample::Verdict encoding_;
    bool named_;  ///< by the user
    std::mutex mutex_;
    std::map<std::uint64_t, std::uint64_t> offsets_{{1, 0}};  ///< of some lines, as far as the file has been read
};

}  // namespace movetext::serve
