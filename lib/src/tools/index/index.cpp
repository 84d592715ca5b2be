#include "tools/index/index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "io/error.hpp"
#include "text/unicode.hpp"
#include "tools/index/use.hpp"

namespace movetext::tools {
namespace {

using pipeline::index::Index;

/// Larger blocks share more in their dictionaries, and take more memory.
constexpr std::size_t block_text_bytes = 4 << 20;

/// Empty if the batch can be indexed.
std::string_view obstacle_in(const pipeline::Batch& batch) {
    if (batch.origin.name != batch.origin.path) return "it is an archive of several files";
    if (batch.contents->verdict) return "it holds no game";
    return std::ranges::any_of(batch.games, &record::Game::oversized) ? "it holds a game that is past a limit" : "";
}

/// File systems take their times from a coarse clock, so a write just after a file's last one may not show in its
/// stamp.
pipeline::index::Stamp settled_stamp(const std::string& path) {
    constexpr std::chrono::milliseconds tick{20};
    const auto stamp = pipeline::index::stamp_of(path);
    const auto age = std::chrono::system_clock::now().time_since_epoch() - std::chrono::nanoseconds{stamp[3]};
    if (age < tick) std::this_thread::sleep_for(tick);
    return stamp;
}

/// Writes the index of one file. Throws io::Error if it cannot.
class IndexWriter {
public:
    IndexWriter(Context& context, io::Input input)
        : context_{context},
          input_{std::move(input)},
          settings_{context.settings},
          file_{pipeline::index::path_for(input_.path), {.as_private_as = input_.path}},
          table_{.reading = reading_signature(context), .stamp = settled_stamp(input_.path), .text_start = 0} {
        settings_.chunk_bytes = block_text_bytes;
        settings_.shard = {};
        file_.write(pipeline::index::opening_line);
    }

    /// Takes over all blocks but the last, whose last game may go on in what was added.
    void keep_blocks_of(const Index& old) {
        table_.blocks = old.table().blocks;
        table_.text_start = old.table().text_start;
        const pipeline::index::BlockEntry last = table_.blocks.back();
        table_.blocks.pop_back();
        for (std::size_t block = 0; block < table_.blocks.size(); ++block) file_.write(old.block(block));
        text_size_ = last.text_offset;
        input_.from = table_.text_start.value() + text_size_;
        settings_.start = {last.place, last.games_before};
    }

    /// False, with nothing written, if an added part cannot be decoded without the text before it.
    bool write(io::Output& output, pipeline::Tally& tally) {
        tally = pipeline::run({{input_}}, context_.catalog, context_.reading, settings_, context_.reporting, output,
                              [this](pipeline::Batch& batch) -> pipeline::Commit {
                                  if (const std::string_view obstacle = obstacle_in(batch); !obstacle.empty())
                                      throw io::Error{std::string{obstacle}};
                                  batch.written =
                                      pipeline::index::pack_block(batch, context_.catalog, context_.reading);
                                  return [this, &batch] { add(batch); };
                              });
        if (tally.failed_files > 0 || table_.blocks.empty()) throw io::Error{"it could not be read in full"};
        if (!table_.compression.empty() || table_.text_start != table_.source_size() - text_size_)
            table_.text_start.reset();
        if (input_.from > 0 && (!table_.text_start || table_.guessed)) return false;
        table_.source_checksum = pipeline::index::checksum_of_file(input_.path, table_.source_size());
        if (pipeline::index::stamp_of(input_.path) != table_.stamp) throw io::Error{"it changed while it was read"};
        file_.write(table_.packed());
        file_.commit();
        return true;
    }

private:
    void add(const pipeline::Batch& batch) {
        table_.compression = batch.origin.compression;
        for (const io::Stretch& stretch : batch.stretches) {
            table_.guessed |= stretch.guessed;
            if (stretch.encoding.empty()) continue;
            table_.text_start.reset();
            table_.encoding = stretch.encoding;
        }
        if (batch.decoded) table_.text_start.reset();
        if (batch.text.empty()) return;
        table_.blocks.push_back({batch.written.size(), pipeline::index::checksum_of(batch.written), text_size_,
                                 batch.start.games_before, batch.start.place});
        text_size_ += batch.text.size();
        file_.write(batch.written);
    }

    Context& context_;
    io::Input input_;
    pipeline::Settings settings_;
    io::Output file_;
    pipeline::index::Table table_;
    std::uint64_t text_size_ = 0;
};

/// Says what it did, to follow the index's name.
std::string_view renew_index(Context& context, const io::Input& input, const Index* grown, io::Output& output,
                             pipeline::Tally& tally) {
    if (!input.error.empty()) throw io::Error{input.error};
    if (!input.size) throw io::Error{"it is no regular file"};
    if (grown != nullptr && grown->table().text_start && !grown->table().guessed && grown->table().blocks.size() > 1) {
        IndexWriter writer{context, input};
        writer.keep_blocks_of(*grown);
        if (writer.write(output, tally)) return "was extended";
    }
    IndexWriter{context, input}.write(output, tally);
    return "was written";
}

void add_tally(const pipeline::Tally& part, pipeline::Tally& whole) {
    whole.total.add(part.total);
    whole.files += part.files;
    for (const auto& [variant, count] : part.inferred) whole.inferred[variant] += count;
}

}  // namespace

int make_indexes(Context& context, const IndexOptions& options) {
    if (!context.settings.selection.everything())
        throw UsageError{"an index holds every game, so --select cannot be used"};
    if (context.settings.paths.empty()) throw UsageError{"name the files or folders to index"};
    if (!context.output_path.empty() && !options.check)
        throw UsageError{"an index lies beside its file, so -o is only for --check"};
    if (context.quiet) context.reporting.target = pipeline::Reporting::Target::nowhere;
    io::Output& output = context.open_output();
    pipeline::Tally tally{.passed_over = context.outputs.inputs().passed_over};
    bool all_fresh = true;
    std::uint64_t turn = 0;
    for (const io::Input& input : context.outputs.inputs().inputs) {
        if (turn++ % context.settings.shard.count != context.settings.shard.index) continue;
        const std::string path = pipeline::index::path_for(input.path);
        const auto old = Index::open(input.path, reading_signature(context));
        const Index::Source source = old ? (*old)->compare(input.path) : Index::Source::changed;
        all_fresh &= source == Index::Source::same;
        if (options.check && input.error.empty()) {
            const std::string fault = old ? "is out of date" : io::state_of(path) ? old.error() : "is missing";
            output.write(text::printable(path + " " + (source == Index::Source::same ? "is up to date" : fault)) +
                         "\n");
            continue;
        }
        pipeline::Tally part;
        try {
            // An index whose source was only touched or copied is renewed too, which spares each search the checksum.
            const bool fresh =
                source == Index::Source::same && (*old)->table().stamp == pipeline::index::stamp_of(input.path);
            const Index* kept = source != Index::Source::changed ? old->get() : nullptr;
            context.note(
                fmt::format("{} {}", path, fresh ? "is up to date" : renew_index(context, input, kept, output, part)));
        } catch (const io::Error& error) {
            context.say(fmt::format("{} was not indexed: {}", input.path, error.what()));
            ++tally.failed_files;
        }
        add_tally(part, tally);
    }
    if (tally.files == 0) context.reporting.target = pipeline::Reporting::Target::nowhere;
    return std::max(context.finish(tally), options.check && !all_fresh ? 1 : 0);
}

}  // namespace movetext::tools
