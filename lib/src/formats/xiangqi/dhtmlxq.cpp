#include "formats/decoders.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "formats/xiangqi/board.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/gaps.hpp"
#include "syntax/tags.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

constexpr std::string_view ubb_name = "DhtmlXQ";
constexpr std::string_view field_opener = "[DhtmlXQ_";
constexpr std::size_t no_place = std::string_view::npos;

/// `[DhtmlXQ…]` or `[/DhtmlXQ…]`.
struct Mark {
    text::Span span;  ///< empty, at the end of the text, if there is none
    bool closes = false;
    bool is_field = false;  ///< or else a wrapper of a whole game
    std::string_view field;
};

Mark next_mark(std::string_view text, std::size_t from) {
    for (std::size_t at = from; (at = text.find(ubb_name, at)) != no_place; at += ubb_name.size()) {
        const bool closes = text::Span{from, at}.in(text).ends_with("[/");
        const std::string_view rest = text.substr(at + ubb_name.size(), 48);
        const std::size_t end = rest.find_first_of("[]");
        if ((!closes && !text::Span{from, at}.in(text).ends_with('[')) || end == no_place || rest[end] != ']') continue;
        const text::Span span{at - (closes ? 2 : 1), at + ubb_name.size() + end + 1};
        const bool is_field = rest.starts_with('_');
        return {span, closes, is_field, is_field ? rest.substr(1, end - 1) : ""};
    }
    return {{text.size(), text.size()}};
}

/// A PGN game may quote the code in a comment or a tag.
bool opens_as_dhtmlxq(std::string_view head) {
    head.remove_prefix(syntax::skip_blanks(head, 0));
    if (head.starts_with("[Event") || head.starts_with("1.")) return false;
    const std::size_t field = head.find(field_opener);
    if (field == no_place) return false;
    const std::string_view before = head.substr(0, field);
    const std::size_t brace = before.find_last_of("{}");
    return head.starts_with('<') || (before.find("\"]") == no_place && (brace == no_place || before[brace] == '}'));
}

/// A game runs from its wrapper, or else its first field, to the next wrapper.
Extent next_ubb_game(std::string_view text, std::size_t at) {
    Mark wrapper;
    Mark mark = next_mark(text, at);
    for (; mark.span.size() > 0 && (!mark.is_field || mark.closes); mark = next_mark(text, mark.span.end))
        wrapper = mark;
    if (mark.span.size() == 0) return {mark.span};
    const bool wrapped = wrapper.span.size() > 0 && !wrapper.closes;
    const std::size_t begin = wrapped ? wrapper.span.begin : mark.span.begin;
    bool in_field = false;
    for (; mark.is_field; mark = next_mark(text, mark.span.end)) in_field = !mark.closes;
    const bool complete = mark.span.size() > 0;
    return {{begin, mark.closes ? mark.span.end : mark.span.begin}, complete, !complete && (wrapped || in_field)};
}

/// A page's styles and scripts have words that look like moves, so single words do not count.
bool belongs_to_other_game(std::string_view line) {
    if (line.starts_with('[')) return syntax::opens_quoted_tag(line, 0) && line.find(" \"") != no_place;
    if (line.starts_with("1.")) return syntax::read_gap(line, 0).next_game == 0;
    if (line.starts_with('{')) return syntax::read_gap(line, 0).holds_json;
    const bool is_binary = line.find_first_not_of('\0', line.find('\0')) != no_place;
    return is_binary || is_epd_line(line) || ggf_decoder.recognises(line) || wxf_decoder.recognises(line);
}

text::Span find_games_outside_fields(std::string_view text) {
    for (Mark mark;;) {
        const Mark next = next_mark(text, mark.span.end);
        const std::string_view before = text.substr(0, next.span.begin);
        std::size_t at = mark.is_field && !mark.closes ? before.size() : mark.span.end;
        while ((at = syntax::skip_blanks(before, at)) < before.size()) {
            const text::Span line{at, text::find_line_end(before, at)};
            if (belongs_to_other_game(line.in(text))) return line;
            at = line.end;
        }
        if (next.span.size() == 0) return {};
        mark = next;
    }
}

/// `\u` and four hex digits are a unit of UTF-16.
std::string unescaped(std::string_view value) {
    const auto unit_at = [&](std::size_t at) -> std::uint32_t {
        std::uint32_t unit = 0;
        if (at + 6 > value.size() || !value.substr(at).starts_with("\\u")) return 0;
        const char* const end = value.data() + at + 6;
        return std::from_chars(end - 4, end, unit, 16).ptr == end ? unit : 0;
    };
    std::string words;
    for (std::size_t at = 0; at < value.size();) {
        const std::uint32_t unit = unit_at(at);
        if (unit >> 10 == 0x36 && unit_at(at + 6) >> 10 == 0x37) {
            text::append_utf8(0x10000 + ((unit & 0x3FF) << 10) + (unit_at(at + 6) & 0x3FF), words);
            at += 12;
        } else if (unit != 0 && unit >> 11 != 0x1B) {
            text::append_utf8(unit, words);
            at += 6;
        } else {
            words += value[at++];
        }
    }
    return text::as_utf8(words);
}

std::string_view ubb_result(std::string_view words) {
    const auto has = [&](std::string_view part) { return words.find(part) != no_place; };
    const bool red = has("红") || has("紅");
    const bool wins = has("胜") || has("勝");
    if (has("和")) return "1/2-1/2";
    if (red == has("黑") || wins == (has("负") || has("負"))) return "*";
    return red == wins ? "1-0" : "0-1";
}

/// Two digits: the file, and the row from Black's side.
xiangqi::Point point_in(std::string_view digits, std::size_t at) {
    const auto number = at + 2 <= digits.size() ? text::parse_count(digits.substr(at, 2)) : std::nullopt;
    const auto point = static_cast<std::uint32_t>(number.value_or(99));
    return xiangqi::point_in_row(point / 10, point % 10);
}

/// Turns the fields of one game into its tags and tree.
class UbbDraft {
public:
    UbbDraft(Decoding& decoding, record::Game& game) : decoding_{decoding}, game_{game} {}

    void read() {
        const std::string_view source = game_.source;
        for (Mark mark = next_mark(source, 0); mark.span.size() > 0;) {
            const Mark next = next_mark(source, mark.span.end);
            const std::string_view value = text::trim(text::Span{mark.span.end, next.span.begin}.in(source));
            if (mark.is_field && !mark.closes && !value.empty()) {
                const auto begin = static_cast<std::size_t>(value.data() - source.data());
                fields_.emplace(mark.field, text::Span{begin, begin + value.size()});
            }
            mark = next;
        }
        add_tags();
        add_lines();
        add_comments();
        if (next_ubb_game(source, 0).cut) fail({source.size(), source.size()}, "the game is never closed");
    }

private:
    /// Its moves have the ids from `first` on, and follow the move `parent`.
    struct Line {
        std::size_t first_ply = 1;
        record::MoveTree::Id parent = record::MoveTree::start;
        record::MoveTree::Id first = 0;
        std::size_t plies = 0;

        /// The move that is half-move `ply` of the game.
        std::optional<record::MoveTree::Id> at(std::size_t ply) const {
            if (ply + 1 < first_ply || ply >= first_ply + plies) return std::nullopt;
            return ply < first_ply ? parent : static_cast<record::MoveTree::Id>(first + ply - first_ply);
        }
    };
    struct Branch {
        int number;
        std::size_t ply;
        text::Span moves;
    };

    text::Span field(std::string_view name) const {
        const auto found = fields_.find(name);
        return found == fields_.end() ? text::Span{} : found->second;
    }
    std::string words_in(text::Span span) const { return unescaped(span.in(game_.source)); }

    void fail(text::Span span, std::string why) {
        if (!decoding_.transcript->has_faults())
            decoding_.tree.add(decoding_.tree.end_of_line(), decoding_.unreadable(game_, span, std::move(why)));
    }

    void add_tags() {
        static constexpr std::pair<std::string_view, std::string_view> tags[] = {{"title", "Title"},
                                                                                 {"event", "Event"},
                                                                                 {"place", "Site"},
                                                                                 {"date", "Date"},
                                                                                 {"round", "Round"},
                                                                                 {"redname", "Red"},
                                                                                 {"red", "Red"},
                                                                                 {"blackname", "Black"},
                                                                                 {"black", "Black"},
                                                                                 {"redteam", "RedTeam"},
                                                                                 {"blackteam", "BlackTeam"},
                                                                                 {"redrating", "RedElo"},
                                                                                 {"blackrating", "BlackElo"},
                                                                                 {"open", "Opening"},
                                                                                 {"remark", "Annotator"}};
        for (const auto& [name, tag] : tags) {
            if (!game_.tag(tag)) add_tag(game_, tag, words_in(field(name)), field(name));
        }
        add_result(game_, ubb_result(words_in(field("result"))), field("result"));
    }

    void add_board(xiangqi::Point first_origin) {
        constexpr std::string_view usual = "0919293949596979891777062646668600102030405060708012720323436383";
        const text::Span span = field("binit");
        const std::string_view digits = span.size() == 0 ? usual : span.in(game_.source);
        if (digits.size() != usual.size() || !std::ranges::all_of(digits, text::is_digit))
            return add_start(game_, words_in(span), span);
        xiangqi::Board board;
        for (std::size_t i = 0; i < xiangqi::listed_men.size(); ++i)
            board.put(xiangqi::listed_men[i], point_in(digits, 2 * i));
        board.write_start(first_origin, false, game_, span);
    }

    Line add_line(record::MoveTree::Id parent, std::size_t first_ply, text::Span moves) {
        Line line{first_ply, parent, decoding_.tree.last_added() + 1};
        for (std::size_t at = moves.begin; at < moves.end && !decoding_.tree.is_full(); at += 4, ++line.plies) {
            const text::Span span{at, std::min(at + 4, moves.end)};
            const std::string_view digits = span.in(game_.source);
            const bool readable = digits.size() == 4 && text::parse_count(digits);
            parent = decoding_.tree.add(
                parent, readable ? xiangqi::move_word(point_in(digits, 0), point_in(digits, 2), span, decoding_, game_)
                                 : decoding_.unreadable(game_, span, "the move is not four digits"));
            if (!readable) break;
        }
        return line;
    }

    /// A field `move_A_P_B` holds line B, which replaces half-move P of line A.
    void add_lines() {
        const text::Span main = field("movelist").size() > 0 ? field("movelist") : field("move_0_1_0");
        add_board(point_in(main.in(game_.source), 0));
        lines_[0] = add_line(record::MoveTree::start, 1, main);

        std::map<int, std::vector<Branch>> branches;
        for (const auto& [name, span] : fields_) {
            const auto parts = text::split(name, '_');
            if (parts.size() != 4 || parts[0] != "move" || name == "move_0_1_0") continue;
            const auto number = [&](std::size_t i) { return text::parse_count(parts[i]).value_or(-1); };
            branches[number(1)].push_back({number(3), static_cast<std::size_t>(std::max(0, number(2))), span});
        }
        for (std::vector<int> waiting{0}; !waiting.empty();) {
            const Line parent = lines_[waiting.back()];
            auto own = branches.extract(waiting.back());
            waiting.pop_back();
            if (own.empty()) continue;
            std::ranges::sort(own.mapped(), {}, &Branch::number);
            for (const auto& [number, ply, moves] : own.mapped()) {
                const auto before = ply == 0 ? std::nullopt : parent.at(ply - 1);
                if (!before || lines_.contains(number)) {
                    unjoined_ = moves;
                    continue;
                }
                lines_[number] = add_line(*before, ply, moves);
                waiting.push_back(number);
            }
        }
        if (!branches.empty()) unjoined_ = branches.begin()->second.front().moves;
        if (unjoined_.size() > 0) fail(unjoined_, "a variation branches from a move that the game does not have");
    }

    /// `commentP` follows half-move P of the main line, and `commentB_P` that of line B. A comment whose move is
    /// missing goes to the end of the game.
    void add_comments() {
        constexpr std::string_view prefix = "comment";
        const record::MoveTree::Id end = decoding_.tree.end_of_line();
        for (const auto& [name, span] : fields_) {
            if (!name.starts_with(prefix)) continue;
            const auto parts = text::split(name.substr(prefix.size()), '_');
            const auto ply = text::parse_count(parts.back());
            if (!ply) continue;
            const auto line = lines_.find(parts.size() == 1 ? 0 : text::parse_count(parts[0]).value_or(-1));
            std::string words = words_in(span);
            for (std::size_t at = 0; (at = words.find("||", at)) != no_place;) words[at] = words[at + 1] = ' ';
            const auto move = line == lines_.end() ? std::nullopt : line->second.at(static_cast<std::size_t>(*ply));
            decoding_.add_comment(game_, move.value_or(end), words);
        }
    }

    Decoding& decoding_;
    record::Game& game_;
    std::map<std::string_view, text::Span> fields_;
    std::map<int, Line> lines_;
    text::Span unjoined_;
};

void decode_dhtmlxq(Decoding& decoding, record::Game& game) {
    game.variant = decoding.catalog.find("xiangqi");
    UbbDraft{decoding, game}.read();
}

}  // namespace

const Decoder dhtmlxq_decoder{.recognises = opens_as_dhtmlxq,
                              .next_game = next_ubb_game,
                              .decode = decode_dhtmlxq,
                              .fresh_start = "[DhtmlXQ]",
                              .find_other_games = find_games_outside_fields};

}  // namespace movetext::formats
