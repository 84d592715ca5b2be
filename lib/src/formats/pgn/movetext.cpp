#include "formats/pgn/movetext.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "games/notation/wording.hpp"

namespace movetext::formats {
namespace {

/// Appends words, and turns the last space that allows it into a line end once a line is too long.
class Wrapper {
public:
    Wrapper(text::Buffer& out, std::size_t width) : out_{out}, width_{width}, line_start_{out.size()} {}

    template <class Piece>
    [[gnu::always_inline]] void word(const Piece& word) {
        const std::size_t end = out_.size();
        if (glued_ || end == line_start_) return glue(word);
        last_space_ = end;
        out_.put_all(" ", word);
        wrap();
    }
    /// `12.` or `12...`.
    [[gnu::always_inline]] void number(int half_move) {
        static constexpr auto usual = [] {
            std::array<text::ShortText, 2 * 999> all;
            for (std::size_t at = 0; at < all.size(); ++at) {
                all[at] = text::ShortText{at % 2 == 0 ? "." : "..."};
                for (std::size_t rest = at / 2 + 1; rest > 0; rest /= 10)
                    all[at] = text::ShortText{{&"0123456789"[rest % 10], 1}} + all[at];
            }
            return all;
        }();
        half_move < std::ssize(usual) ? word(usual[half_move]) : word(games::move_number(half_move));
    }
    template <class Piece>
    [[gnu::always_inline]] void glue(const Piece& piece) {
        out_.put_all(piece);
        glued_ = false;
        wrap();
    }
    void opener(std::string_view bracket) {
        word(bracket);
        glued_ = true;
    }
    void end_line() {
        if (out_.size() > line_start_) out_.put('\n');
        line_start_ = out_.size();
    }
    bool glued() const { return glued_; }
    bool fits(std::size_t size) const { return out_.size() - line_start_ + size <= width_; }

private:
    [[gnu::always_inline]] void wrap() {
        if (out_.size() - line_start_ <= width_ || last_space_ <= line_start_) return;
        out_[last_space_] = '\n';
        line_start_ = last_space_ + 1;
    }

    text::Buffer& out_;
    std::size_t width_;
    std::size_t line_start_;
    std::size_t last_space_ = 0;
    bool glued_ = false;
};

/// At the start of a line, a reader could take this for an escape, a tag or a new game.
bool must_not_open_line(std::string_view words) {
    return words.starts_with('%') || (words.starts_with('[') && !words.starts_with("[%")) || words.starts_with("1.") ||
           words.starts_with("\xEF\xBB\xBF");
}

/// The first words of a comment that have to share a line.
std::string_view unbreakable_prefix(std::string_view words) {
    bool in_command = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at] == '[' || words[at] == ']') in_command = words.substr(at, 2) == "[%";
        if (words[at] == ' ' && !in_command && !must_not_open_line(words.substr(at + 1))) return words.substr(0, at);
    }
    return words;
}

/// Lays out the nodes of a movetext.
class Typesetter {
public:
    Typesetter(const record::Game& game, bool strict_pdn, std::size_t width, text::Buffer& out)
        : game_{game}, strict_pdn_{strict_pdn}, out_{out, width} {}

    [[gnu::always_inline]] void write_number(int half_move) { out_.number(half_move); }
    template <class Piece>
    [[gnu::always_inline]] void write_word(const Piece& word) {
        out_.word(word);
        after_line_comment_ = false;
    }
    void write_glyph(const record::Node& glyph) { out_.word("$" + std::to_string(glyph.value)); }
    void write_mark(std::string_view mark) { out_.glue(mark); }
    void write_set_up(std::string_view fen) {
        if (!fen.empty()) out_.word("/FEN \"" + std::string{fen} + "\"/");
    }
    void open() {
        out_.opener("(");
        after_line_comment_ = false;
    }
    void close() {
        if (strict_pdn_ && out_.glued()) out_.glue("{}");  // its grammar has no empty variation
        out_.glue(")");
        after_line_comment_ = false;
    }

    void write_comment(const record::Node& comment) { write_comment(game_.text(comment, buffer_)); }
    void write_comment(std::string_view words) {
        if (words.starts_with(own_line_mark)) return write_own_line(words.substr(1));
        if (words.find('}') != std::string_view::npos)
            return strict_pdn_ ? write_percent_comment(words) : write_line_comment(words);
        out_.opener("{");
        while (!words.empty()) {
            const std::string_view piece = out_.fits(words.size() + 2) ? words : unbreakable_prefix(words);
            out_.word(piece);
            words.remove_prefix(std::min(piece.size() + 1, words.size()));
        }
        out_.glue("}");
        after_line_comment_ = false;
    }

private:
    void write_own_line(std::string_view line) {
        out_.end_line();
        out_.glue(line);
        out_.end_line();
    }

    /// PDN has no `;`. A `%` that opens its line is no comment of the game's, so an empty comment stands before it.
    void write_percent_comment(std::string_view words) {
        out_.word("{} % " + std::string{words});
        out_.end_line();
    }

    /// Only a comment that runs to the end of its line can hold a `}`.
    void write_line_comment(std::string_view words) {
        if (after_line_comment_) out_.word("{}");  // or the two would read back as one
        out_.end_line();
        out_.glue(";");
        for (bool first = true; !words.empty(); first = false) {
            const std::string_view piece = unbreakable_prefix(words);
            if (!first && !out_.fits(piece.size() + 1)) {
                out_.end_line();
                out_.glue(";");
            }
            out_.glue(" ");
            out_.glue(piece);
            words.remove_prefix(std::min(piece.size() + 1, words.size()));
        }
        out_.end_line();
        after_line_comment_ = true;
    }

    const record::Game& game_;
    bool strict_pdn_;
    Wrapper out_;
    std::string buffer_;
    bool after_line_comment_ = false;
};

/// Walks a game, and writes each move with its number and its notes.
class MoveWriter {
public:
    MoveWriter(record::Walker& walker, MoveStyle style, Typesetter& out) : walker_{walker}, style_{style}, out_{out} {}

    void write_game(const record::Game& game) {
        is_usual_ ? walker_.start_spelling(game) : static_cast<void>(walker_.start(game));
        write_opening(game.main_line());
        walker_.walk_on(*this);
    }

    void write_opening(record::Line line) {
        for (const record::Node& comment : line.opening().comments()) out_.write_comment(comment);
        out_.write_set_up(walker_.game().set_up(line.opening()));
        next_half_move_ = interrupted;
    }

    [[gnu::always_inline]] void operator()(const record::Ply& ply) {
        if (style_.numbers && (ply.half_move % 2 == 0 || ply.half_move != next_half_move_))
            out_.write_number(ply.half_move);
        next_half_move_ = ply.half_move + 1;
        ply.node->hints != 0 && is_usual_ ? out_.write_word(walker_.spellings(ply).standard)
                                          : write_from_position(ply.signs());
        if (!ply.notes.nodes.empty() || style_.fens) write_notes(ply.notes);
    }

private:
    static constexpr int interrupted = -1;

    [[gnu::noinline]] void write_from_position(games::Signs made) {
        std::string_view word = walker_.spell(style_.notation);
        if (!style_.checks && (word.ends_with('#') || (word.ends_with('+') && (made & games::sign::check) != 0)))
            word.remove_suffix(1);
        out_.write_word(word);
    }

    [[gnu::noinline]] void write_notes(record::Notes notes) {
        using Kind = record::Node::Kind;
        constexpr std::array<std::string_view, 7> marks{"", "!", "?", "!!", "??", "!?", "?!"};
        bool markable = style_.flavour == Flavour::pdn;
        for (const record::Node& glyph : notes.glyphs()) {
            const bool marked = std::exchange(markable, false) && glyph.value > 0 && glyph.value < marks.size();
            marked ? out_.write_mark(marks[glyph.value]) : out_.write_glyph(glyph);
        }
        if (style_.fens) {
            out_.write_comment(walker_.position().fen());
            next_half_move_ = interrupted;
        }
        for (const record::Node* node = notes.nodes.data(); node != std::to_address(notes.nodes.end());
             node = node->next()) {
            if (node->kind == Kind::comment) out_.write_comment(*node);
            if (node->kind == Kind::open) write_variation(*node);
            if (node->kind != Kind::glyph && node->kind != Kind::word) next_half_move_ = interrupted;
        }
        if (!notes.set_ups().empty()) out_.write_set_up(walker_.game().set_up(notes));
    }

    void write_variation(const record::Node& open) {
        out_.open();
        write_opening(record::Line::opened_by(open));
        walker_.walk_variation(open, *this);
        out_.close();
    }

    record::Walker& walker_;
    MoveStyle style_;
    bool is_usual_ = style_.notation == games::Notation::standard && style_.checks && !style_.fens;
    Typesetter& out_;
    int next_half_move_ = interrupted;  ///< that can do without its number
};

}  // namespace

void write_movetext(const record::Game& game, record::Walker& walker, MoveStyle style, std::string_view result,
                    text::Buffer& out) {
    Typesetter nodes{game, style.flavour == Flavour::pdn && game.variant->forms.percent_comments, style.width, out};
    MoveWriter{walker, style, nodes}.write_game(game);
    if (!result.empty()) nodes.write_word(result);
}

void write_draft(const record::Game& draft, std::span<const record::Node> nodes, text::Buffer& out,
                 const std::function<void(text::Span, text::Span)>& placed) {
    using Kind = record::Node::Kind;
    Typesetter typesetter{draft, false, MoveStyle{}.width, out};
    std::string buffer;
    for (const record::Node& node : nodes) {
        const std::size_t begin = out.size();
        if (const text::ShortText word = draft.short_word(node); !placed && word.size() > 0) [[likely]] {
            typesetter.write_word(word);
            continue;
        }
        switch (node.kind) {
            case Kind::comment: typesetter.write_comment(node); break;
            case Kind::glyph: typesetter.write_glyph(node); break;
            case Kind::set_up: typesetter.write_set_up(draft.text(node, buffer)); break;
            case Kind::open: typesetter.open(); break;
            case Kind::close: typesetter.close(); break;
            default: typesetter.write_word(draft.text(node, buffer));
        }
        if (placed) placed({begin, out.size()}, node.span());
    }
    const std::size_t begin = out.size();
    typesetter.write_word(draft.result);
    if (placed) placed({begin, out.size()}, draft.closing);
}

}  // namespace movetext::formats
