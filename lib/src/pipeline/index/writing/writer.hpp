#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/index/writing/draft.hpp"
#include "pipeline/index/writing/tag_writer.hpp"

namespace movetext::pipeline::index {

/// Gathers drafts into segments, and adds those to a file and its table. Its memory is bounded.
class Writer {
public:
    struct Output {
        std::function<void(std::string_view)> write;
        std::uint64_t size = 0;  ///< of the file so far
    };

    /// The first draft's text begins at `text_offset`. With more than one thread, segments are packed and written on
    /// the side, and the table's segments must be left alone until finish().
    Writer(Table& table, Output output, std::uint64_t text_offset, int threads)
        : table_{table}, output_{std::move(output)}, text_offset_{text_offset}, threads_{threads} {}

    void add(Draft draft);
    /// The last draft gets a segment of its own, which is all that has to be made again when games are added.
    void finish();
    std::uint64_t text_offset() const { return text_offset_; }

private:
    /// Of a segment whose tags are packed.
    struct Parts {
        Segment segment;
        std::vector<Draft> drafts;
        Packer body;
        Packer values;
    };

    void take(Draft draft);
    void end_segment();
    void pack(std::shared_ptr<Parts> parts, std::shared_future<void> earlier);
    void write(std::string_view bytes, Section& section);
    void wait_for_oldest();

    Table& table_;
    Output output_;
    std::uint64_t text_offset_;
    int threads_;
    TagWriter tags_;
    std::optional<Draft> latest_;

    // Of the segment at hand.
    std::vector<Draft> drafts_;
    std::size_t games_ = 0;
    std::size_t bytes_ = 0;

    /// Each waits for the one before it, and then has the table and the output to itself. They end first.
    std::deque<std::shared_future<void>> packing_;
};

}  // namespace movetext::pipeline::index
