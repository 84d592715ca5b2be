#include "io/scratch/sorter.hpp"

#include <algorithm>
#include <tuple>

#include "io/scratch/packing.hpp"

namespace movetext::io {
namespace {

/// A record is the sizes of its key and its value, and then both.
constexpr std::size_t sizes_bytes = 2 * sizeof(std::uint32_t);

Sorter::Record record_at(std::string_view bytes) {
    const auto key_size = unpack<std::uint32_t>(bytes);
    const auto value_size = unpack<std::uint32_t>(bytes);
    return {bytes.substr(0, key_size), bytes.substr(key_size, value_size)};
}

std::size_t record_size(std::string_view bytes) {
    const std::size_t key_size = unpack<std::uint32_t>(bytes);
    return sizes_bytes + key_size + unpack<std::uint32_t>(bytes);
}

}  // namespace

void Sorter::add(std::string_view key, std::string_view value) {
    const std::size_t size = sizes_bytes + key.size() + value.size();
    if (!records_.empty() && pending_.size() + size + records_.size() * sizeof(Record) > memory_) end_run();
    if (records_.empty()) pending_.reserve(std::max(memory_, size));
    pack(static_cast<std::uint32_t>(key.size()), pending_);
    pack(static_cast<std::uint32_t>(value.size()), pending_);
    const char* const start = pending_.data() + pending_.size();
    pending_.append(key).append(value);
    records_.push_back({{start, key.size()}, {start + key.size(), value.size()}});
}

void Sorter::sort_pending() {
    if (!std::ranges::is_sorted(records_, {}, &Record::key)) std::ranges::stable_sort(records_, {}, &Record::key);
}

void Sorter::end_run() {
    sort_pending();
    const std::uint64_t begin = spool_.size();
    for (const auto& [key, value] : records_) spool_.append({key.data() - sizes_bytes, value.data() + value.size()});
    runs_.push_back({.unread = begin, .end = spool_.size()});
    pending_.clear();
    records_.clear();
}

bool Sorter::advance(Run& run) {
    const auto rest = [&] { return std::string_view{run.buffer}.substr(run.used); };
    const auto fill = [&](std::size_t needed) {
        if (rest().size() >= needed) return;
        run.buffer.erase(0, std::exchange(run.used, 0));
        const std::size_t share = std::clamp<std::size_t>(memory_ / 2 / runs_.size(), 4 << 10, 256 << 10);
        const std::size_t count = std::min<std::uint64_t>(std::max(needed, share), run.end - run.unread);
        spool_.read(run.unread, count, run.buffer);
        run.unread += count;
    };
    if (rest().empty() && run.unread == run.end) return false;
    fill(sizes_bytes);
    const std::size_t size = record_size(rest());
    fill(size);
    run.record = record_at(rest());
    run.used += size;
    return true;
}

std::optional<Sorter::Record> Sorter::next() {
    if (runs_.empty()) {
        if (given_ == 0) sort_pending();
        return given_ < records_.size() ? std::optional{records_[given_++]} : std::nullopt;
    }
    const auto later = [](const Run* a, const Run* b) {
        return std::tie(a->record.key, a) > std::tie(b->record.key, b);
    };
    if (given_++ == 0) {
        end_run();
        pending_.shrink_to_fit();
        for (Run& run : runs_) {
            if (advance(run)) heap_.push_back(&run);
        }
        std::ranges::make_heap(heap_, later);
    } else if (!heap_.empty() && advance(*heap_.back())) {
        std::ranges::push_heap(heap_, later);
    } else if (!heap_.empty()) {
        heap_.pop_back();
    }
    if (heap_.empty()) return std::nullopt;
    std::ranges::pop_heap(heap_, later);
    return heap_.back()->record;
}

}  // namespace movetext::io
