#include "formats/decoders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "games/position.hpp"
#include "record/commands.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

constexpr std::string_view ggf_opener = "(;";
constexpr std::string_view ggf_closer = ";)";
constexpr std::string_view plain_ggf_opener = "(;GM[";

/// A server's archive puts the number of games before each match.
std::size_t skip_match_count(std::string_view text, std::size_t at) {
    while ((at = syntax::skip_blanks(text, at)) < text.size() && text::is_digit(text[at])) ++at;
    return at;
}

bool opens_as_ggf(std::string_view head) {
    head = head.substr(0, 1024);
    head.remove_prefix(skip_match_count(head, 0));
    return head.starts_with(ggf_opener) && text::lower_case(head).find("gm[othello]") != std::string::npos;
}

/// A game that lacks its end stops at the next, and so does text that is no game.
Extent next_ggf_game(std::string_view text, std::size_t at) {
    const std::size_t begin = skip_match_count(text, at);
    bool in_value = false;
    for (at = begin + 1; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with(in_value ? plain_ggf_opener : ggf_opener)) return {{begin, at}, true};
        if (!in_value && rest.starts_with(ggf_closer)) return {{begin, at + ggf_closer.size()}, true};
        in_value = in_value ? rest[0] != ']' : rest[0] == '[';
    }
    return {.span = {begin, text.size()}, .cut = text.substr(begin).starts_with('(')};
}

bool is_property_name(std::string_view name) {
    const auto fits = [](char c) { return text::is_letter(c) || text::is_digit(c); };
    return syntax::is_tag_name(name) && text::is_upper(name[0]) && std::ranges::all_of(name, fits);
}

std::optional<double> modest_number(std::string_view word) {
    const auto number = text::parse_number(text::trim(word));
    return number && std::abs(*number) < 1e11 ? number : std::nullopt;
}

/// Text that is neither a date nor seconds since 1970 stays as it is.
std::string ggf_date(std::string_view written) {
    const std::string_view digits = written.substr(0, written.find_first_not_of("0123456789.-"));
    if (const auto seconds = modest_number(written);
        seconds && digits.find_first_of(".-") == std::string_view::npos && digits.size() > 4) {
        const std::chrono::year_month_day day{
            std::chrono::sys_days{std::chrono::days{std::llround(*seconds) / 86'400}}};
        return fmt::format("{:04}.{:02}.{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
    }
    const auto parts = text::split(digits, digits.find('-') == std::string_view::npos ? '.' : '-');
    if (parts.size() != 3 || parts[0].size() != 4) return std::string{written};
    return fmt::format("{}.{:0>2}.{:0>2}", parts[0], parts[1], parts[2]);
}

/// The margin is a count of discs only in a game that was played out under the usual rules.
std::string ggf_result(std::string_view written, std::string_view type) {
    const std::size_t colon = written.find(':');
    const auto margin = modest_number(written.substr(0, colon));
    if (!margin) return "*";
    const bool counted = colon == std::string_view::npos && type.find_first_of("ka") == std::string_view::npos;
    if (counted && std::abs(*margin) <= 64 && std::fmod(*margin, 2) == 0)
        return fmt::format("{}-{}", 32 + std::lround(*margin) / 2, 32 - std::lround(*margin) / 2);
    return *margin > 0 ? "1-0" : *margin < 0 ? "0-1" : "1/2-1/2";
}

/// Turns the properties of one game into its tags and draft.
class GgfDraft {
public:
    GgfDraft(Decoding& decoding, record::Game& game)
        : decoding_{decoding}, game_{game}, position_{game.variant->start()} {}

    void read() {
        const std::string_view source = game_.source;
        std::size_t at = source.starts_with(ggf_opener) ? ggf_opener.size() : 0;
        while ((at = syntax::skip_blanks(source, at)) < source.size() && !decoding_.tree.is_full()) {
            const std::size_t open = source.find('[', at);
            const std::size_t close = source.find(']', open);
            const std::string_view name = text::trim(source.substr(at, open - at));
            if (close == std::string_view::npos || !is_property_name(name)) break;
            add_property(name, text::trim(text::Span{open + 1, close}.in(source)), {at, close + 1});
            at = close + 1;
        }
        add_result(game_, ggf_result(margin_.in(source), game_.tag("TY").value_or("")), margin_);
        if (source.substr(at) != ggf_closer || !source.starts_with(ggf_opener))
            add_word(decoding_.unreadable(game_, {at, std::min(at + 1, source.size())},
                                          "the text is not GGF, or the game lacks its (; or ;)"));
    }

private:
    void add_property(std::string_view name, std::string_view value, text::Span span) {
        static constexpr std::pair<std::string_view, std::string_view> renamed[] = {
            {"PB", "Black"},    {"PW", "White"}, {"PC", "Site"},   {"RB", "BlackElo"},
            {"RW", "WhiteElo"}, {"DT", "Date"},  {"GM", "Variant"}};
        if (name == "B" || name == "W")
            return add_move(name == "B" ? games::Side::black : games::Side::white, value, span);
        if (name == "BO") return add_board(value, span);
        if (name == "RE") {
            margin_ = {span.begin + span.in(game_.source).find('[') + 1, span.end - 1};
            if (value.find(':') == std::string_view::npos) return;  // or else it also says how the game ended
        }
        if (name == "GM" && text::equal_ignoring_case(value, "Othello")) return;
        std::string words = text::as_utf8(name == "DT" ? ggf_date(value) : value);
        if (const auto rating = name == "RB" || name == "RW" ? modest_number(value) : std::nullopt)
            words = std::to_string(std::llround(*rating));
        const auto* const known = std::ranges::find(renamed, name, [](const auto& pair) { return pair.first; });
        const std::string_view tag = known != std::end(renamed) ? known->second : name;
        if (game_.tags.size() > record::limits::tags) return;
        if (!game_.tag(tag)) return add_tag(game_, tag, words, span);
        decoding_.add_comment(game_, decoding_.tree.last_added(), words);
    }

    void add_board(std::string_view value, text::Span span) {
        const std::string_view size = value.substr(0, value.find_first_not_of("0123456789"));
        if (size != "8" && game_.tags.size() <= record::limits::tags) {
            in_step_ = false;
            add_tag(game_, "Variant", fmt::format("Othello {0}x{0}", size), span);
            return add_tag(game_, "BO", text::as_utf8(value), span);
        }
        if (decoding_.tree.last_added() != record::MoveTree::start || game_.tag("FEN"))
            return add_word(decoding_.unreadable(game_, span, "the game has another board"));
        std::string fen = text::as_utf8(value.substr(size.size()));
        std::erase_if(fen, text::is_space);
        std::ranges::replace(fen, '*', 'X');
        if (fen.size() == 65) fen.insert(64, " ");
        if (fen == position_->fen()) return;
        add_start(game_, fen.empty() ? "?" : fen, span);
        in_step_ = position_->set_up(fen).has_value();
    }

    void add_move(games::Side side, std::string_view value, text::Span span) {
        const auto parts = text::split(value, '/');
        std::string word = text::lower_case(text::trim(parts[0]));
        const bool pass = word == "pa" || word == "pass";
        if (!pass && !position_->is_move(word))
            return add_word(decoding_.unreadable(game_, span, "the move is no square of the board"));
        if (in_step_ && !pass && side != position_->turn() && !position_->ending()) {
            add_word(decoding_.unreadable(
                game_, span, fmt::format("it is {}'s turn", position_->variant().side_name(position_->turn()))));
            in_step_ = false;
        }
        in_step_ = in_step_ && position_->play(word).legal();
        add_word(game_.make_node(record::Node::Kind::word, pass ? "pass" : word, span));

        record::Commentary notes;
        if (parts.size() > 1 && !text::trim(parts[1]).empty()) notes.prose = {"evaluation " + text::as_utf8(parts[1])};
        if (const auto seconds = parts.size() > 2 ? modest_number(parts[2]) : std::nullopt; seconds && *seconds >= 0)
            notes.elapsed = std::llround(*seconds * 1000);
        for (const std::string& comment : record::join_commands(notes))
            decoding_.add_comment(game_, decoding_.tree.last_added(), comment);
    }

    void add_word(const record::Node& word) { decoding_.tree.add(decoding_.tree.last_added(), word); }

    Decoding& decoding_;
    record::Game& game_;
    std::unique_ptr<games::Position> position_;  // only to know whose turn it is, which the move loop does not ask
    bool in_step_ = true;
    text::Span margin_;
};

void decode_ggf(Decoding& decoding, record::Game& game) {
    game.variant = decoding.catalog.find("othello");
    GgfDraft{decoding, game}.read();
}

}  // namespace

const Decoder ggf_decoder{
    .recognises = opens_as_ggf, .next_game = next_ggf_game, .decode = decode_ggf, .fresh_start = plain_ggf_opener};

}  // namespace movetext::formats
