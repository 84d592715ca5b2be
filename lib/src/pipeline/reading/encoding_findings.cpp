#include "pipeline/reading/encoding_findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/encoding/encoding.hpp"
#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace movetext::pipeline {

void add_encoding_findings(std::string_view text, std::span<const io::Stretch> stretches, record::Game& game) {
    const std::string_view written = game.decoded ? game.original : game.source;
    const auto stretch_at = [&](std::size_t at) -> const io::Stretch* {
        const auto offset = static_cast<std::uint64_t>(written.data() - text.data()) + at;
        return at < written.size() ? io::stretch_at(stretches, offset) : nullptr;
    };
    const auto warn = [&](record::Code code, std::size_t at, std::string message) {
        const text::Span span{at, at + text::first_character(written.substr(at)).size};
        const auto place = game.decoded ? &record::Finding::original_span : &record::Finding::span;
        record::Finding finding{.code = code, .message = std::move(message), .token = std::string{span.in(written)}};
        finding.*place = span;
        const auto is_later = [&](const record::Finding& other) { return (other.*place).begin > at; };
        game.findings.insert(std::ranges::find_if(game.findings, is_later), std::move(finding));
    };
    const std::size_t accent = text::find_first(written, 0, [](text::Block block) { return block; });
    if (const io::Stretch* stretch = stretch_at(accent); stretch != nullptr && stretch->guessed) {
        warn(record::Code::doubtful_encoding, accent,
             fmt::format("this text was read as {}, which is a guess; --encoding can name it", stretch->encoding));
    }
    const std::size_t lost = written.find(io::lost_character, accent);
    if (const io::Stretch* stretch = stretch_at(lost); stretch != nullptr && stretch->lossy) {
        warn(record::Code::lost_character, lost,
             fmt::format("the bytes here mean nothing in {}, and were read as U+FFFD", stretch->encoding));
    }
}

}  // namespace movetext::pipeline
