#include "formats/transcript.hpp"

#include <algorithm>

#include "formats/pgn/tags.hpp"
#include "reader/named_variant.hpp"
#include "record/limits.hpp"
#include "syntax/lexer.hpp"
#include "syntax/results.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

/// The reader has refused the word that stands for the damage, unless an earlier error had stopped its line.
void report_fault(record::Finding fault, record::Game& game) {
    for (record::Finding& finding : game.findings) {
        const std::size_t word = finding.message.find(Transcript::unreadable_word);
        if (finding.code != record::Code::unreadable_move || word == std::string::npos ||
            finding.original_span.begin != fault.original_span.begin)
            continue;
        const std::string_view number = text::trim(std::string_view{finding.message}.substr(0, word));
        fault.message = "at move " + std::string{number.substr(0, number.find('.'))} + ", " + fault.message;
        fault.span = finding.span;
        fault.board = std::move(finding.board);
        fault.in_variation = finding.in_variation;
        finding = std::move(fault);
        return;
    }
    game.valid &= fault.severity() != record::Severity::error;
    game.oversized |= fault.code == record::Code::limit_exceeded;
    game.findings.push_back(std::move(fault));
}

}  // namespace

void Transcript::clear() {
    pgn_.clear();
    anchors_.clear();
    faults_.clear();
    variant_ = nullptr;
    names_variant_ = refused_ = false;
}

void Transcript::write_tags(const record::Game& draft, const games::Catalog& catalog) {
    text::Buffer out;
    for (const record::Tag& tag : draft.tags) {
        const std::size_t begin = out.size();
        write_tag(tag.name, tag.value, out);
        anchors_.push_back({{begin, out.size()}, tag.span});
    }
    variant_ = draft.variant;
    // An invalid game is written out as it was read, and must then still be read under its own rules.
    if (variant_ != nullptr && !variant_->is_default &&
        reader::named_variant(catalog, reader::KnownTags{draft}).tag == nullptr) {
        const std::optional<record::Tag> naming = naming_tag(draft, Flavour::pgn);
        if (naming) write_tag(naming->name, naming->value, out);
        names_variant_ = naming.has_value();
    }
    if (out.size() > 0) out.put('\n');
    pgn_ = out.view();
}

void Transcript::write_movetext(const record::Game& draft, std::span<const record::Node> nodes, bool has_places) {
    text::Buffer out;
    std::function<void(text::Span, text::Span)> anchor = [&](text::Span written, text::Span original) {
        anchors_.push_back({{pgn_.size() + written.begin, pgn_.size() + written.end}, original});
    };
    write_draft(draft, nodes, out, has_places || has_faults() ? anchor : nullptr);
    pgn_ += out.view();
}

void Transcript::copy(std::string_view pgn, text::Span original, Locate locate) {
    anchors_.push_back({{pgn_.size(), pgn_.size() + pgn.size()}, original, locate});
    pgn_ += pgn;
}

void Transcript::add_fault(record::Code code, text::Span original, std::string message) {
    if (faults_.size() < record::limits::findings)
        faults_.push_back({.code = code, .message = std::move(message), .original_span = original});
}

void Transcript::refuse(std::string_view text, record::Code code, text::Span original, std::string message) {
    clear();
    pgn_ = text;
    refused_ = true;
    add_fault(code, original, std::move(message));
}

void Transcript::prepare(record::Game& game) const {
    game.decoded = true;
    game.variant = variant_;
    game.source = pgn_;
    game.replayed = refused_;
}

void Transcript::conclude(record::Game& game) {
    if (names_variant_ && !game.tags.empty()) {
        game.tags.pop_back();
        game.naming = record::Naming::option;
    }
    if (!game.replayed) return;
    const std::size_t end = game.source.size();
    if (!game.oversized && !text::trim(pgn().substr(end)).empty()) {
        game.invalidate(record::Code::damaged_record, {end, end}, "this record holds more than one game");
        game.source = pgn_;
    }
    for (record::Finding& finding : game.findings) {
        constexpr std::size_t longest_token = 200;
        finding.original_span = original_span(finding.span, game.original);
        // A binary record has no text to quote, but a move that was refused is still named.
        if (!game.original.empty()) {
            finding.token =
                text::as_utf8(text::first_characters(finding.original_span.in(game.original), longest_token));
        } else if (finding.severity() != record::Severity::error || finding.token.starts_with('[')) {
            finding.token.clear();
        }
    }
    for (record::Finding& fault : faults_) {
        // Under rules that are not known, the decoder cannot tell what is damage.
        if (fault.code != record::Code::damaged_record || game.variant != nullptr) report_fault(std::move(fault), game);
    }
    std::ranges::stable_sort(game.findings, {},
                             [](const record::Finding& finding) { return finding.original_span.begin; });
}

text::Span Transcript::original_span(text::Span span, std::string_view original) const {
    const auto later =
        std::ranges::upper_bound(anchors_, span.begin, {}, [](const Anchor& one) { return one.pgn.begin; });
    if (span.end == 0 || later == anchors_.begin()) return {};
    const Anchor& anchor = later[-1];
    if (anchor.locate == nullptr) return anchor.original;
    const auto place = [&](std::size_t at) {
        const std::size_t offset = anchor.locate(anchor.original.in(original), at - anchor.pgn.begin);
        return std::min(anchor.original.begin + offset, anchor.original.end);
    };
    return {place(span.begin), place(span.end)};
}

bool is_one_move(std::string_view word) {
    const syntax::Token token = syntax::Lexer{word, 0, {.tagged = true}}.next();
    return token.kind == syntax::Token::Kind::move && token.span.size() == word.size() &&
           syntax::standard_result(word, games::pdn_forms).empty();
}

}  // namespace movetext::formats
