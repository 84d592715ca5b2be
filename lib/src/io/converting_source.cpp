#include "io/converting_source.hpp"

#include "io/error.hpp"
#include "io/file/descriptor.hpp"

namespace movetext::io {

std::size_t ConvertingSource::read(std::span<char> buffer) {
    if (buffer.empty()) return 0;
    if (is_idle()) {
        const std::string_view bytes{buffer.data(), source_->read(buffer)};
        const std::size_t size = unchanged(bytes, false);
        made_ += size;
        held_ = store_ = bytes.substr(size);
        ended_ = bytes.empty();
        if (size > 0) return size;
    }
    prepare(forever);
    if (given_ == output_.size() && !damage_.empty()) throw Error{damage_};
    const std::size_t size = output_.copy(buffer.data(), buffer.size(), given_);
    given_ += size;
    return size;
}

bool ConvertingSource::ready(std::chrono::milliseconds patience) {
    return is_idle() ? source_->ready(patience) : prepare(patience);
}

bool ConvertingSource::prepare(std::chrono::milliseconds patience) {
    constexpr std::chrono::milliseconds pause{20};
    if (given_ < output_.size()) return true;
    output_.clear();
    given_ = 0;
    while (output_.empty() && !(ended_ && held_.empty())) {
        if (work_on(held_, ended_)) continue;
        if (!source_->ready(patience == forever ? pause : patience)) {
            // A slow pipe must not hold back the lines that have come.
            if (work_on(held_.substr(0, held_.find_last_of("\r\n") + 1), true)) continue;
            if (patience != forever) return false;
        }
        gather();
    }
    return true;
}

/// False if it has to see more.
bool ConvertingSource::work_on(std::string_view bytes, bool all) {
    if (bytes.empty()) return false;
    const std::size_t size_before = output_.size();
    std::size_t used = unchanged(bytes, all);
    output_ += bytes.substr(0, used);
    try {
        if (used == 0) used = convert(bytes, all, output_);
    } catch (const Error& error) {
        if (damage_.empty()) damage_ = error.what();
        ended_ = true;
        used = held_.size();
    }
    made_ += output_.size() - size_before;
    if (used != again) held_.remove_prefix(used);
    return used > 0;
}

void ConvertingSource::gather() {
    constexpr std::size_t step = 64 << 10;
    const std::size_t kept = held_.size();
    store_.erase(0, store_.size() - kept);
    // It may have to grow to megabytes, and each move to a new place costs page faults.
    if (store_.capacity() < kept + step) store_.reserve(8 * (kept + step));
    store_.resize(kept + step);
    std::size_t size = 0;
    try {
        size = source_->read(std::span{store_}.subspan(kept));
    } catch (const Error& error) {
        damage_ = error.what();
    }
    store_.resize(kept + size);
    held_ = store_;
    ended_ = size == 0;
}

}  // namespace movetext::io
