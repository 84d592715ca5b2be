#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/file/descriptor.hpp"
#include "pipeline/index/packing.hpp"

namespace movetext::pipeline::index {

std::uint64_t checksum_of(std::string_view bytes, std::uint64_t seed = 0);

/// Bytes that lie in the file in small pages, each followed by its checksum.
struct Section {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;  ///< without the checksums
    std::uint64_t seed = 0;  ///< of the checksums, so that no page of another index passes for one of these

    /// Without its offset.
    static Section of(std::string_view bytes);
    std::uint64_t size_in_file() const;
    void fields(auto& each) { each(offset, size, seed); }
};

/// Writes a section's bytes as the file holds them.
void write_pages(std::string_view bytes, const Section& section, const std::function<void(std::string_view)>& write);

/// Reads and checks the pages of a section as they are asked for, and keeps them. One thread asks, but any may use
/// what it was given. Every call throws io::Error on damage.
class Pages {
public:
    Pages(std::shared_ptr<const io::Descriptor> file, Section section);

    std::string_view read(Extent extent) {
        require(extent.offset <= section_.size && extent.size <= section_.size - extent.offset);
        const Run* run = &runs_[run_of_page_[extent.offset / page_bytes]];
        if (extent.offset + extent.size >= run->end) [[unlikely]]
            run = &load(extent);
        return {run->bytes.get() + (extent.offset - run->begin), extent.size};
    }

    Numbers numbers(const Column& column, std::uint64_t begin, std::uint64_t end) {
        require(begin <= end && end <= column.count && column.count <= section_.size && column.width - 1U < 8);
        return {read({column.offset + begin * column.width, (end - begin) * column.width}), column.width};
    }
    Numbers numbers(const Column& column) { return numbers(column, 0, column.count); }
    std::uint64_t number(const Column& column, std::uint64_t at) {
        require(at < column.count);
        return numbers(column, at, at + 1)[0];
    }

    std::string_view text(const Texts& texts, std::uint64_t at) {
        require(at < texts.count());
        const Numbers starts = numbers(texts.starts, at, at + 2);
        return read({texts.offset + starts[0], starts[1] - starts[0]});
    }
    /// Reads all of them at once, which is quicker than one by one.
    TextList texts(const Texts& texts) {
        return {read({texts.offset, texts.starts.offset - texts.offset}), numbers(texts.starts)};
    }

    static constexpr std::size_t page_bytes = 2048;

private:
    /// Pages that were read together. Small blocks of memory can serve one segment after the other, where the system
    /// would have to clear a block of the section's size for each.
    struct Run {
        std::uint64_t begin = 0;
        std::uint64_t end = 0;  ///< that of the last page counts as if it were full
        std::unique_ptr<char[]> bytes;
    };

    const Run& load(Extent extent);

    std::shared_ptr<const io::Descriptor> file_;
    Section section_;
    std::vector<Run> runs_ = std::vector<Run>(1);  ///< the first is empty
    std::vector<std::uint32_t> run_of_page_;
};

}  // namespace movetext::pipeline::index
