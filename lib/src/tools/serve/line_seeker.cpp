#include "tools/serve/line_seeker.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "io/error.hpp"
#include "io/file/input_file.hpp"
#include "text/lines.hpp"
#include "text/scan.hpp"

namespace movetext::serve {

std::shared_ptr<LineSeeker> LineSeeker::of(const io::Input& input, const pipeline::index::Table& index, bool named) {
    std::set<std::string> encodings;
    for (const pipeline::index::Segment& segment : index.segments)
        encodings.insert(segment.encodings.begin(), segment.encodings.end());
    if (!index.compression.empty() || encodings.size() != 1 || encodings.begin()->starts_with("UTF")) return nullptr;
    return std::make_shared<LineSeeker>(input, io::EncodingSample::Verdict{*encodings.begin(), index.guessed}, named);
}

io::Document LineSeeker::open_at(std::uint64_t line) {
    io::Input rest = input_;
    rest.from = offset_of(line);
    io::Document document{.name = input_.name()};
    document.source =
        io::text_source(io::shared_source(std::make_shared<io::File>(rest)), named_ ? encoding_.encoding : "", named_,
                        document.stretches, [known = encoding_] { return known; });
    return document;
}

std::uint64_t LineSeeker::offset_of(std::uint64_t line) {
    constexpr std::uint64_t block_bytes = 256 << 10;
    const std::scoped_lock lock{mutex_};
    const io::File file{input_};
    std::string block;
    const auto known = std::prev(offsets_.upper_bound(line));
    std::uint64_t reached = known->first;
    std::uint64_t offset = known->second;
    while (reached < line) {
        block.resize(std::min(block_bytes, input_.size.value_or(0) - offset));
        if (block.empty() || !file.read_at(offset, block))
            throw io::Error{input_.name() + ": it changed while it was read"};
        if (block.size() > 1 && block.back() == '\r') block.pop_back();  // a line feed may belong to it
        const std::uint64_t line_ends = text::PlaceFinder{block}.at(block.size()).line - 1;
        if (reached + line_ends < line) {
            if (line_ends > 0) offsets_.emplace(reached + line_ends, offset + block.find_last_of("\r\n") + 1);
            reached += line_ends;
            offset += block.size();
            continue;
        }
        for (std::size_t at = 0; reached < line; ++reached) {
            const std::size_t end = text::find_line_end(block, at);
            const std::size_t next = end + (block.compare(end, 2, "\r\n") == 0 ? 2 : 1);
            offset += next - std::exchange(at, next);
        }
    }
    return offset;
}

}  // namespace movetext::serve
