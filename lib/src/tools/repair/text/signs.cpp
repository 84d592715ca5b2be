#include <fmt/format.h>

#include <map>

#include "games/notation/algebraic.hpp"
#include "tools/repair/sheet.hpp"
#include "tools/repair/stages.hpp"

namespace movetext::repair {
namespace {

bool is_false_sign(record::Code code) {
    return code == record::Code::false_check || code == record::Code::false_mate || code == record::Code::false_capture;
}

std::string without_false_sign(std::string word, const record::Finding& finding, int dialect) {
    if (finding.code != record::Code::false_capture) {
        const bool checks = finding.suggestions.front().ends_with('+');
        return std::string{without_check(word)} + (checks ? "+" : "");
    }
    const auto move = games::parse_algebraic(word, dialect);
    for (const std::string_view sign : {"x", ":", "×"}) {
        const std::size_t at = word.find(sign);
        if (at != std::string::npos) return word.replace(at, sign.size(), move && move->full_origin() ? "-" : "");
    }
    return word;
}

}  // namespace

bool mend_signs(Draft& draft) {
    // One move may bear two false signs.
    std::map<std::size_t, std::pair<text::Span, std::string>> mended;
    for (const record::Finding& finding : draft.game().findings) {
        if (!is_false_sign(finding.code)) continue;
        auto& word =
            mended.try_emplace(finding.span.begin, finding.span, finding.span.in(draft.text())).first->second.second;
        word = without_false_sign(word, finding, draft.game().dialect);
    }

    Edits edits = edits_to(draft.text());
    for (const auto& [begin, change] : mended) {
        const auto& [span, word] = change;
        const std::string_view written = span.in(draft.text());
        if (word == written) continue;
        if (word.empty()) {
            edits.replace(span, remark(fmt::format("dropped {}", written)));
            draft.tell(begin, fmt::format("a false {} was dropped", written));
        } else {
            edits.replace(span, word);
            remark_after(span.end, fmt::format("was {}", written), edits);
            draft.tell(begin, fmt::format("{} for {}", word, written));
        }
    }
    if (edits.empty()) return false;
    draft.apply(edits);
    return true;
}

}  // namespace movetext::repair
