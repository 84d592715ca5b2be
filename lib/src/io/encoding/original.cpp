#include "io/encoding/original.hpp"

#include <algorithm>

#include "io/error.hpp"

namespace movetext::io {

std::string Original::bytes(text::Span part) const {
    std::string bytes;
    while (part.begin < part.end) {
        const auto later = stretches_after(part.begin);
        const std::size_t end = later.empty() ? part.end : std::min<std::size_t>(part.end, later.front().offset);
        const auto encoded = encode(text::Span{part.begin, end}.in(text_), encoding_at(part.begin));
        if (!encoded) throw Error{"the text cannot be written back in " + encoding_at(part.begin)};
        (bytes += *encoded) += marks_at(end);
        part.begin = end;
    }
    return bytes;
}

std::optional<std::string> Original::bytes(text::Span part, std::string_view changed) const {
    // A game may lie in several stretches, so what is the same at either end keeps its own bytes.
    const auto starts_character = [&](std::size_t at) { return at == text_.size() || (text_[at] & 0xC0) != 0x80; };
    text::Span core = part;
    const auto same_start =
        static_cast<std::size_t>(std::ranges::mismatch(part.in(text_), changed).in2 - changed.begin());
    for (core.begin += same_start; core.begin > part.begin && !starts_character(core.begin);) --core.begin;
    changed.remove_prefix(core.begin - part.begin);
    const auto same_end_as = [&] { return text_[core.end - 1] == changed[changed.size() - 1 - (part.end - core.end)]; };
    while (core.end > core.begin && part.end - core.end < changed.size() && same_end_as()) --core.end;
    while (core.end < part.end && !starts_character(core.end)) ++core.end;
    changed.remove_suffix(part.end - core.end);

    for (const Stretch& stretch : stretches_after(core.begin)) {
        if (stretch.offset >= core.end) break;
        if (!stretch.mark.empty()) return std::nullopt;
    }
    const bool inserts = core.size() == 0;
    const auto encoded = encode(changed, encoding_at(inserts ? core.begin : core.end - 1));
    if (!encoded) return std::nullopt;
    return bytes({part.begin, core.begin}) + *encoded + (inserts ? "" : marks_at(core.end)) +
           bytes({core.end, part.end});
}

std::string Original::encoding_at(std::size_t offset) const {
    const std::size_t count = stretches_.size() - stretches_after(offset).size();
    return count == 0 ? "" : stretches_[count - 1].encoding;
}

std::span<const Stretch> Original::stretches_after(std::size_t offset) const {
    return {std::ranges::upper_bound(stretches_, offset, {}, &Stretch::offset), stretches_.end()};
}

std::string Original::marks_at(std::size_t offset) const {
    std::string marks;
    auto stretch = std::ranges::lower_bound(stretches_, offset, {}, &Stretch::offset);
    for (; stretch != stretches_.end() && stretch->offset == offset; ++stretch) marks += stretch->mark;
    return marks;
}

}  // namespace movetext::io
