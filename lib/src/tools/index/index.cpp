#include "tools/index/index.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

#include "io/error.hpp"
#include "pipeline/index/file.hpp"
#include "pipeline/index/writing/writer.hpp"
#include "pipeline/stages.hpp"
#include "text/unicode.hpp"
#include "tools/index/use.hpp"
#include "tools/stats/openings/explorer.hpp"

namespace movetext::tools {
namespace {

namespace index = pipeline::index;

/// Empty if the batch can be indexed.
std::string_view obstacle_in(const pipeline::Batch& batch) {
    if (batch.origin.name != batch.origin.path) return "it is an archive of several files";
    if (batch.contents->verdict) return "it holds no game";
    return std::ranges::any_of(batch.games, &record::Game::oversized) ? "it holds a game that is past a limit" : "";
}

/// File systems take their times from a coarse clock, so a write just after a file's last one may not show in its
/// stamp.
index::Stamp settled_stamp(const std::string& path) {
    constexpr std::chrono::milliseconds tick{20};
    const auto stamp = index::stamp_of(path);
    const auto age = std::chrono::system_clock::now().time_since_epoch() - std::chrono::nanoseconds{stamp.changed};
    if (age < tick) std::this_thread::sleep_for(tick);
    return stamp;
}

/// Adds to the end of an index. Its old bytes stay as they are, for any search that is reading them, and are all that
/// is left unless it is committed.
class Appender {
public:
    Appender(const std::string& path, const std::string& source)
        : file_{::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)} {
        constexpr mode_t read_and_write = 0666;
        struct stat ours {};
        struct stat theirs {};
        const bool fits = file_ && ::flock(file_.number(), LOCK_EX | LOCK_NB) == 0 &&
                          ::fstat(file_.number(), &ours) == 0 && ::stat(source.c_str(), &theirs) == 0 &&
                          ours.st_nlink == 1 && ours.st_uid == theirs.st_uid && ours.st_gid == theirs.st_gid &&
                          ((ours.st_mode ^ theirs.st_mode) & read_and_write) == 0;
        if (!fits) file_.close();
        size_ = ours.st_size;
    }
    Appender(const Appender&) = delete;
    Appender& operator=(const Appender&) = delete;
    ~Appender() {
        // If this fails, the index counts as damaged.
        if (file_) [[maybe_unused]]
            const int failure = ::ftruncate(file_.number(), size_);
    }

    /// False unless the index is ours to change, and has the permissions that its file has now.
    explicit operator bool() const { return static_cast<bool>(file_); }
    index::Writer::Output output() const {
        const auto write = [this](std::string_view bytes) {
            if (!file_.write_all(bytes)) throw io::Error{"its index cannot be written: " + io::system_failure()};
        };
        return {write, static_cast<std::uint64_t>(size_)};
    }
    void commit() { file_.close(); }

private:
    io::Descriptor file_;
    off_t size_ = 0;
};

/// Makes the index of one file. Throws io::Error if it cannot.
class Indexer {
public:
    Indexer(Context& context, const io::Input& input, pipeline::Tally& tally)
        : context_{context}, input_{input}, tally_{tally}, stamp_{settled_stamp(input.path)} {}

    void write() {
        io::Output file{index::path_for(input_.path, context_.index_folder), {.as_private_as = input_.path}};
        file.write(index::opening_line);
        index::Table table{.reading = reading_signature(context_)};
        const index::Writer::Output output{[&](std::string_view bytes) { file.write(bytes); },
                                           index::opening_line.size()};
        auto checksum = begin_checksum(table);
        add_segments({}, table, output);
        close(table, checksum.get(), output);
        file.commit();
    }

    /// For a file that still opens with the text that the table is of. False if the index must be written anew.
    bool extend(index::Table table) {
        Appender file{index::path_for(input_.path, context_.index_folder), input_.path};
        if (!file) return false;
        if (stamp_.size != table.stamp.size) {
            // What was added cannot be decoded without the text before it, or there is nothing to keep.
            if (!table.plain || table.guessed || table.segments.size() == 1) return false;
            // The last game may go on in what was added.
            const index::Segment last = std::move(table.segments.back());
            table.segments.pop_back();
            add_segments(last, table, file.output());
            if (!table.plain || table.guessed) return false;
        }
        close(table, begin_checksum(table).get(), file.output());
        file.commit();
        return true;
    }

private:
    /// Reads the file from where a segment begins.
    void add_segments(const index::Segment& from, index::Table& table, const index::Writer::Output& output) {
        io::Input input = input_;
        input.from = from.text_offset;
        pipeline::Settings settings = context_.settings;
        settings.shard = {};
        settings.start = {from.place, from.games_before};
        index::Writer writer{table, output, from.text_offset,
                             settings.threads > 0 ? settings.threads : pipeline::available_threads()};
        reader::ReadOptions reading = context_.reading;
        reading.notes = false;
        reading.codes = true;
        const index::Drafting drafting{context_.catalog, context_.reading, stats::outcome_to_sum};
        const auto job = [&](pipeline::Batch& batch) -> pipeline::Commit {
            if (const std::string_view obstacle = obstacle_in(batch); !obstacle.empty())
                throw io::Error{std::string{obstacle}};
            return [&, draft = index::Draft::of(batch, drafting)]() mutable {
                table.compression = batch.origin.compression;
                table.guessed |= std::ranges::any_of(batch.stretches, &io::Stretch::guessed);
                table.plain &= table.compression.empty() && !batch.decoded && draft.encodings.empty();
                writer.add(std::move(draft));
            };
        };
        tally_ =
            pipeline::run({{input}}, context_.catalog, reading, settings, context_.reporting, context_.output(), job);
        writer.finish();
        if (tally_.failed_files > 0 || table.segments.empty()) throw io::Error{"it could not be read in full"};
        table.plain &= writer.text_offset() == stamp_.size;
    }

    /// Beside the indexing, where there is a thread for it.
    std::future<index::Checksum> begin_checksum(const index::Table& table) const {
        const auto policy =
            context_.settings.threads == 1 ? std::launch::deferred : std::launch::async | std::launch::deferred;
        return std::async(policy, index::checksum_of_file, input_.path, stamp_.size, table.checksum);
    }

    void close(index::Table& table, index::Checksum checksum, const index::Writer::Output& output) const {
        table.stamp = stamp_;
        table.checksum = checksum;
        if (index::stamp_of(input_.path) != stamp_) throw io::Error{"it changed while it was read"};
        output.write(index::closing_of(table));
    }

    Context& context_;
    const io::Input& input_;
    pipeline::Tally& tally_;
    index::Stamp stamp_;
};

/// Says what it did, to follow the index's name. `kept` is a table whose text the file still opens with.
std::string_view renew_index(Context& context, const io::Input& input, const index::Table* kept,
                             pipeline::Tally& tally) {
    if (!input.error.empty()) throw io::Error{input.error};
    if (!input.size) throw io::Error{"it is no regular file"};
    // An index whose source was only touched or copied is renewed too, which spares each search the checksum.
    if (kept != nullptr && kept->stamp == index::stamp_of(input.path)) return "is up to date";
    Indexer indexer{context, input, tally};
    if (kept != nullptr && indexer.extend(*kept)) return tally.files > 0 ? "was extended" : "is up to date";
    indexer.write();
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
        const std::string path = index::path_for(input.path, context.index_folder);
        auto old = index::read_table(path, reading_signature(context));
        index::Freshness source = old ? index::compare(*old, input.path) : index::Freshness::changed;
        // Adding games leaves the old pages unread. A search finds any damage there, and so does the next run.
        if (source == index::Freshness::same && !index::is_sound(*old, path)) {
            old = tl::unexpected<std::string>{"is damaged"};
            source = index::Freshness::changed;
        }
        all_fresh &= source == index::Freshness::same;
        if (options.check && input.error.empty()) {
            const std::string fault = old ? "is out of date" : io::state_of(path) ? old.error() : "is missing";
            output.write(text::printable(path + " " + (source == index::Freshness::same ? "is up to date" : fault)) +
                         "\n");
            continue;
        }
        pipeline::Tally part;
        try {
            const index::Table* kept = source != index::Freshness::changed ? &*old : nullptr;
            context.note(fmt::format("{} {}", path, renew_index(context, input, kept, part)));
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
