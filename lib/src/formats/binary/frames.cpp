#include "formats/binary/frames.hpp"

#include "io/error.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

constexpr std::size_t frame_head = 5;

void append_size(std::size_t size, std::string& out) {
    for (int shift = 0; shift < 32; shift += 8) out += static_cast<char>(size >> shift);
}

}  // namespace

Extent next_frame(std::string_view frames, std::size_t at) {
    const std::size_t end = at + std::max<std::size_t>(frame_head, little_endian(frames, at, 4));
    return {{at, std::min(end, frames.size())}, end <= frames.size()};
}

std::optional<record::Finding> remark_in(std::string_view frame) {
    const std::uint32_t kind = byte_at(frame, frame_head - 1);
    if (kind == 0) return std::nullopt;
    return record::Finding{.code = static_cast<record::Code>(kind - 1), .message = std::string{parts_of<1>(frame)[0]}};
}

Framer::Framer(io::Document& document, const std::string& encoding)
    : source_{std::move(document.source)}, stretches_{document.stretches}, has_encoding_{!encoding.empty()} {
    if (has_encoding_) stretches_->add({0, io::iconv_name(encoding)});
}

void Framer::note_text(std::string_view bytes) {
    if (wants_texts()) sample_.add(bytes);
}

std::size_t Framer::read(std::span<char> buffer) {
    if (given_ == frames_.size()) {
        frames_.clear();
        made_ += std::exchange(given_, 0);
    }
    const auto is_sampling = [&] {
        return wants_texts() && !sample_.empty() && !sample_.is_full() && frames_.size() < io::EncodingSample::reach;
    };
    try {
        while ((frames_.empty() || is_sampling()) && !ended_) ended_ = !advance();
    } catch (const io::Error& error) {
        ended_ = true;
        damage_ = error.what();
    }
    if (wants_texts() && !sample_.empty()) {
        stretches_->add({made_, sample_.verdict().encoding});
        has_encoding_ = true;
    }
    if (frames_.empty() && !damage_.empty()) throw io::Error{damage_};
    const std::size_t count = frames_.copy(buffer.data(), buffer.size(), given_);
    given_ += count;
    return count;
}

bool Framer::ready(std::chrono::milliseconds patience) {
    return given_ < frames_.size() || ended_ || taken_ < input_.size() || source_->ready(patience);
}

std::string_view Framer::peek(std::size_t count) {
    constexpr std::size_t step = 64 << 10;
    while (!drained_ && input_.size() - taken_ < count) {
        input_.erase(0, std::exchange(taken_, 0));
        const std::size_t held = input_.size();
        input_.resize(held + step);
        input_.resize(held + source_->read({input_.data() + held, step}));
        drained_ = input_.size() == held;
    }
    return bytes_at(input_, taken_, count);
}

std::string_view Framer::take(std::size_t count) {
    const std::string_view bytes = peek(count);
    taken_ += bytes.size();
    return bytes;
}

void Framer::add_remark(record::Code code, std::string_view message) {
    add_frame(static_cast<char>(static_cast<int>(code) + 1), {message});
}

void Framer::leave_out(std::uint64_t bytes) {
    if (bytes > 0) add_remark(record::Code::left_out, "left out: " + text::counted(bytes, "byte") + " with no game");
}

void Framer::add_frame(char kind, std::initializer_list<std::string_view> parts) {
    std::size_t size = frame_head;
    for (const std::string_view part : parts) size += 4 + part.size();
    append_size(size, frames_);
    frames_ += kind;
    for (const std::string_view part : parts) {
        append_size(part.size(), frames_);
        frames_ += part;
    }
}

}  // namespace movetext::formats
