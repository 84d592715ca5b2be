#include "io/scratch/sorter.hpp"

#include <algorithm>
#include <tuple>

#include "io/scratch/packing.hpp"

namespace movetext::io {

void Sorter::add(std::string_view key, std::string_view value) {
    const std::size_t size = key.size() + value.size();
    if (!records_.empty() && pending_.size() + size + records_.size() * sizeof(Record) > memory_) end_run();
    if (records_.empty()) pending_.reserve(std::max(memory_, size));
    const char* const start = pending_.data() + pending_.size();
    pending_.append(key).append(value);
    records_.push_back({{start, key.size()}, {start + key.size(), value.size()}});
}

void Sorter::sort_pending() {
    if (!std::ranges::is_sorted(records_, {}, &Record::key)) std::ranges::stable_sort(records_, {}, &Record::key);
}

void Sorter::end_run() {
    sort_pending();
    const std::uint64_t begin = spool_->size();
    std::string record;
    for (const auto& [key, value] : records_) {
        pack_text(key, record.erase());
        spool_->append_record(record += value);
    }
    parts_.push_back({begin, spool_->size()});
    pending_.clear();
    records_.clear();
}

bool Sorter::advance(Run& run) {
    if (run.reader.at_end()) return false;
    run.record.value = run.reader.take_record();
    run.record.key = unpack_text(run.record.value);
    return true;
}

std::optional<Sorter::Record> Sorter::next() {
    if (parts_.empty()) {
        if (given_ == 0) sort_pending();
        return given_ < records_.size() ? std::optional{records_[given_++]} : std::nullopt;
    }
    const auto later = [](const Run* a, const Run* b) {
        return std::tie(a->record.key, a) > std::tie(b->record.key, b);
    };
    if (given_++ == 0) {
        end_run();
        pending_.shrink_to_fit();
        const std::size_t block_bytes = std::clamp<std::size_t>(memory_ / 2 / parts_.size(), 4 << 10, 256 << 10);
        for (const text::Span part : parts_) runs_.push_back({{spool_, part, block_bytes}});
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
