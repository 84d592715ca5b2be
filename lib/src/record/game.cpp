#include "record/game.hpp"

#include <algorithm>
#include <functional>

#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::record {
namespace {

/// The offset from `at` on of the first white space that may be more than one space, or the size of the trimmed text.
std::size_t find_untidy(std::string_view words, std::size_t at) {
    for (; at + text::block_size < words.size(); at += text::block_size) {
        const text::Block block = text::load_block(&words[at]);
        const text::Block runs = (block == ' ') & text::in_range(text::load_block(&words[at + 1]), 0, ' ');
        if (const unsigned found = text::lanes(runs | text::in_range(block, '\t', '\r')))
            return at + text::first_lane(found);
    }
    while (at < words.size() && !(text::is_space(words[at]) && (words[at] != ' ' || text::is_space(words[at + 1]))))
        ++at;
    return at;
}

}  // namespace

std::string_view tidy_comment(std::string_view words, std::string& buffer) {
    words = text::trim(words);
    std::size_t end = find_untidy(words, 0);
    const bool is_utf8 = text::is_ascii(words) || text::is_utf8(words);
    if (end == words.size() && is_utf8) return words;
    buffer = words.substr(0, end);
    while (end < words.size()) {
        std::size_t begin = end;
        while (text::is_space(words[begin])) ++begin;
        end = find_untidy(words, begin);
        (buffer += ' ') += words.substr(begin, end - begin);
    }
    if (!is_utf8) buffer = text::as_utf8(buffer);
    return buffer;
}

games::Notation Game::notation(std::string_view name) const {
    const auto found = name.empty() || variant == nullptr ? std::nullopt : variant->notation(name);
    return found.value_or(games::Notation::standard);
}

const Tag* Game::find_tag(std::string_view name) const {
    const Tag* found = nullptr;
    for (const Tag& candidate : tags) {
        // The low bits of a letter are the same in either case.
        if (candidate.name.size() != name.size() || (!name.empty() && ((candidate.name[0] ^ name[0]) & 0x1F) != 0))
            continue;
        if (candidate.name == name) return &candidate;
        if (found == nullptr && text::equal_ignoring_case(candidate.name, name)) found = &candidate;
    }
    return found;
}

std::optional<std::string_view> Game::tag(std::string_view name) const {
    const Tag* found = find_tag(name);
    return found == nullptr ? std::nullopt : std::optional{found->value};
}

std::string_view Game::known_tag(std::string_view name) const {
    const std::string_view value = text::trim(tag(name).value_or(""));
    return is_unknown(value) ? "" : value;
}

void Game::set_tag(std::string_view name, std::string_view value) {
    for (Tag& candidate : tags) {
        if (candidate.name == name) {
            candidate.value = keep(value);
            return;
        }
    }
    tags.push_back({keep(name), keep(value)});
}

std::string_view Game::player(games::Side side) const {
    const auto name = variant != nullptr ? tag(variant->side_name(side)) : std::nullopt;
    return name && !is_unknown(*name) ? *name : side_tag(side).value_or("");
}

std::optional<std::string_view> Game::side_tag(games::Side side, std::string_view suffix) const {
    const bool white = side == games::Side::white;
    const bool first = side == first_mover();
    std::optional<std::string_view> found;
    for (const std::string_view name : {white ? "White" : "Black", white ? "Red" : "", first ? "P1" : "P2"}) {
        const auto value = name.empty() ? std::nullopt : tag(std::string{name}.append(suffix));
        if (value) found = text::trim(*value);
        if (found && !is_unknown(*found)) break;
    }
    return found;
}

bool Game::has_variations() const {
    return lacks_variations ||
           std::ranges::any_of(nodes, [](const Node& node) { return node.kind == Node::Kind::open; });
}

const Finding* Game::finding(Code code) const {
    const auto found = std::ranges::find(findings, code, &Finding::code);
    return found == findings.end() ? nullptr : &*found;
}

const Finding* Game::first_error() const {
    const auto found = std::ranges::find(findings, Severity::error, &Finding::severity);
    return found == findings.end() ? nullptr : &*found;
}

std::string_view Game::text(const Node& node, std::string& buffer) const {
    return node.value != 0 ? untidy_text(node) : tidy_comment(untidy_text(node), buffer);
}

std::string Game::text(const Node& node) const {
    std::string buffer;
    return std::string{text(node, buffer)};
}

std::vector<std::string> Game::comments(Notes notes) const {
    std::vector<std::string> all;
    for (const Node& comment : notes.comments()) all.push_back(text(comment));
    return all;
}

std::string_view Game::set_up(Notes notes) const {
    std::string_view fen;
    for (const Node& node : notes.set_ups()) fen = texts_[node.value - 1];
    return fen;
}

Node Game::make_node(Node::Kind kind, std::string_view text, text::Span span) {
    texts_.push_back(keep(text));
    return Node{span, kind, static_cast<std::uint32_t>(texts_.size())};
}

void Game::prefetch() const {
    constexpr std::size_t cache_line = 64;
    constexpr std::size_t most_bytes = 2048;
    const auto fetch = [&](const void* first, std::size_t bytes) __attribute__((always_inline)) {
        for (std::size_t at = 0; at < bytes && at < most_bytes; at += cache_line)
            __builtin_prefetch(static_cast<const char*>(first) + at);
    };
    fetch(tags.data(), tags.size() * sizeof(Tag));
    fetch(source.data(), std::min(source.size(), 4 * cache_line));
    fetch(codes.data(), codes.size() * sizeof(codes[0]));
    fetch(nodes.data(), std::min(plies, nodes.capacity()) * sizeof(Node));
}

void Game::invalidate(Code code, text::Span span, std::string message) {
    valid = false;
    replayed = true;
    oversized |= code == Code::limit_exceeded;
    findings.push_back({.code = code, .span = span, .message = std::move(message)});
}

void Game::detach() {
    const std::string_view old = source;
    source = keep(old);
    const auto follow = [&](std::string_view& view) {
        const std::less_equal<> before;
        if (before(old.data(), view.data()) && before(view.data() + view.size(), old.data() + old.size()))
            view = source.substr(static_cast<std::size_t>(view.data() - old.data()), view.size());
    };
    original = findings.empty() ? "" : keep(original);
    follow(start_fen);
    for (Tag& one : tags) {
        follow(one.name);
        follow(one.value);
    }
}

void Game::clear() {
    // One very long game must not leave its memory to all that follow it.
    constexpr std::size_t usual_nodes = 512;
    if (nodes.capacity() > usual_nodes && nodes.capacity() > 4 * nodes.size()) nodes = std::vector<Node>{};
    static_cast<Verdict&>(*this) = {};
    static_cast<Provenance&>(*this) = {};
    source = {};
    tags.clear();
    nodes.clear();
    findings.clear();
    codes.clear();
    last_fen.clear();
    texts_.clear();
    store_.clear();
}

}  // namespace movetext::record
