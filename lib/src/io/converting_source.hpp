#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/source.hpp"

namespace movetext::io {

/// A source that rewrites parts of another. What needs no change goes straight into the reader's buffer.
class ConvertingSource : public Source {
public:
    explicit ConvertingSource(std::unique_ptr<Source> source) : source_{std::move(source)} {}

    std::size_t read(std::span<char> buffer) final;
    bool ready(std::chrono::milliseconds patience) final;

protected:
    /// For convert() to give: it has used nothing, but would now do otherwise with the same bytes.
    static constexpr std::size_t again = SIZE_MAX;

    /// How many of the first bytes pass as they are. `all` says that no more will come, or not soon.
    virtual std::size_t unchanged(std::string_view bytes, bool all) = 0;
    /// Appends what the first bytes become, and says how many it used: 0 if it must see more. It may throw Error.
    virtual std::size_t convert(std::string_view bytes, bool all, std::string& out) = 0;

    /// The size of the output before the bytes at hand.
    std::uint64_t made() const { return made_; }
    bool ended() const { return ended_; }

private:
    bool is_idle() const { return !ended_ && held_.empty() && given_ == output_.size(); }
    /// Makes output, unless the stream has ended; false if none came in time.
    bool prepare(std::chrono::milliseconds patience);
    bool work_on(std::string_view bytes, bool all);
    void gather();

    std::unique_ptr<Source> source_;
    std::string store_;
    std::string_view held_;  // the end of the store, which is yet to be worked on
    std::string output_;
    std::size_t given_ = 0;
    std::uint64_t made_ = 0;
    bool ended_ = false;
    std::string damage_;  // held back until the output before it has been given
};

}  // namespace movetext::io
