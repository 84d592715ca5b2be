#include "io/compress/pzstd.hpp"

#include <deque>
#include <future>
#include <optional>

#include "io/compress/compression.hpp"
#include "io/error.hpp"
#include "text/bytes.hpp"

namespace movetext::io {
namespace {

// A label is a skippable frame of four bytes, which hold the size of the next frame.
constexpr std::string_view label_start{"\x50\x2A\x4D\x18\4\0\0\0", 8};
constexpr std::size_t label_bytes = label_start.size() + 4;
constexpr std::size_t most_frame_bytes = 40 << 20;  // pzstd -19 puts 32 MiB in each

/// Nothing if the frame is unsound or too large.
std::optional<std::string> unpack_frame(std::string_view packed) try {
    std::string text;
    text.reserve(most_frame_bytes);  // only the pages that are filled take memory
    const auto source = decoded_source(memory_source(std::string{packed}), zstd.make_decoder(), "");
    return source->read_onto(text, most_frame_bytes) ? std::nullopt : std::optional{std::move(text)};
} catch (const Error&) {
    return std::nullopt;
}

class FrameSource final : public Source {
public:
    FrameSource(std::unique_ptr<Source> source, int decoders)
        : source_{std::move(source)}, decoders_{static_cast<std::size_t>(decoders)} {}

    std::size_t read(std::span<char> buffer) override {
        std::size_t size = 0;
        while ((size = current_->read(buffer)) == 0 && source_ && !buffer.empty()) advance();
        return size;
    }
    bool ready(std::chrono::milliseconds /*patience*/) override { return true; }

private:
    struct Frame {
        std::string packed;                            // with its label
        std::future<std::optional<std::string>> text;  // not valid unless the frame is labelled and whole
    };

    void advance() {
        current_ = memory_source("");
        start_frames();
        Frame& frame = ahead_.front();
        std::optional<std::string> text = frame.text.valid() ? frame.text.get() : std::nullopt;
        if (!text) return hand_over();
        current_ = memory_source(std::move(*text));
        offset_ += frame.packed.size();
        ahead_.pop_front();
        start_frames();
    }

    void start_frames() {
        while (ahead_.size() < decoders_ && (ahead_.empty() || ahead_.back().text.valid())) {
            Frame& frame = ahead_.emplace_back();
            if (!take(label_bytes, frame.packed) || !starts_sized_frames(frame.packed)) return;
            const std::size_t size = text::little_endian(frame.packed, label_start.size(), 4);
            if (size > most_frame_bytes || !take(size, frame.packed)) return;
            frame.text = std::async(std::launch::async, unpack_frame, std::string_view{frame.packed});
        }
    }

    /// Whether all `count` bytes could be appended.
    bool take(std::size_t count, std::string& bytes) try {
        return source_->read_onto(bytes, count);
    } catch (const Error&) {
        return false;  // the ordinary decoder meets this fault again, after the text that lies before it
    }

    void hand_over() {
        std::string taken;
        for (const Frame& frame : ahead_) taken += frame.packed;
        ahead_.clear();
        current_ = decoded_source(memory_source(std::move(taken), std::move(source_)), zstd.make_decoder(), "zstd data",
                                  offset_);
    }

    std::unique_ptr<Source> source_;  // null once it is handed over
    std::size_t decoders_;
    std::deque<Frame> ahead_;
    std::unique_ptr<Source> current_ = memory_source("");
    std::uint64_t offset_ = 0;  // of the first frame ahead
};

}  // namespace

bool starts_sized_frames(std::string_view head) {
    return head.starts_with(label_start);
}

std::unique_ptr<Source> frame_source(std::unique_ptr<Source> source, int decoders) {
    return std::make_unique<FrameSource>(std::move(source), decoders);
}

}  // namespace movetext::io
