#include <algorithm>
#include <array>
#include <charconv>

#include "formats/pgn/writer.hpp"

namespace movetext::formats {
namespace {

constexpr std::size_t widest_line = 79;

/// Appends words, and turns the last space that allows it into a line end once a line is too long.
class Wrapper {
public:
    explicit Wrapper(std::string& out) : out_{out}, line_start_{out.size()} {}

    void word(std::string_view word) {
        if (!glued_ && out_.size() > line_start_) {
            last_space_ = out_.size();
            out_ += ' ';
        }
        glue(word);
    }
    void glue(std::string_view piece) {
        out_ += piece;
        glued_ = false;
        if (out_.size() - line_start_ <= widest_line || last_space_ <= line_start_) return;
        out_[last_space_] = '\n';
        line_start_ = last_space_ + 1;
    }
    void opener(std::string_view bracket) {
        word(bracket);
        glued_ = true;
    }
    void end_line() {
        if (out_.size() > line_start_) out_ += '\n';
        line_start_ = out_.size();
    }
    bool fits(std::size_t size) const { return out_.size() - line_start_ + size <= widest_line; }

private:
    std::string& out_;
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

class MovetextWriter {
public:
    MovetextWriter(Flavour flavour, std::string& out) : flavour_{flavour}, out_{out} {}

    void write_line(const record::Line& line) {
        write_comments(line.comments);
        write_set_up(line.set_up);
        int next_half_move = -1;
        for (const record::Move& move : line.moves) {
            if (move.half_move % 2 == 0 || move.half_move != next_half_move) write_number(move.half_move);
            next_half_move = move.half_move + 1;
            out_.word(move.notes && !move.notes->spelled.empty() ? move.notes->spelled : move.san);
            after_line_comment_ = false;
            if (move.notes && write_notes(*move.notes)) next_half_move = -1;
        }
    }

    void write_result(std::string_view result) { out_.word(result); }

private:
    void write_number(int half_move) {
        if (half_move == unnumbered) return;
        std::array<char, 16> number{};
        char* end = std::to_chars(number.data(), number.data() + 12, half_move / 2 + 1).ptr;
        end = std::fill_n(end, half_move % 2 == 0 ? 1 : 3, '.');
        out_.word({number.data(), end});
    }

    /// Says whether they part the move from the next.
    bool write_notes(const record::Notes& notes) {
        constexpr std::array<std::string_view, 7> marks{"", "!", "?", "!!", "??", "!?", "?!"};
        for (const record::Nag& nag : notes.nags) {
            if (flavour_ == Flavour::pdn && &nag == notes.nags.data() && nag > 0 && nag < marks.size()) {
                out_.glue(marks[nag]);
            } else {
                out_.word("$" + std::to_string(nag));
            }
        }
        std::span<const std::string> comments = notes.comments;
        std::size_t later = 0;
        for (const record::Line& variation : notes.variations) later += variation.followed_by;
        const auto write_next = [&](std::size_t count) {
            write_comments(comments.first(std::min(count, comments.size())));
            comments = comments.subspan(std::min(count, comments.size()));
        };
        write_next(comments.size() - std::min(later, comments.size()));
        for (const record::Line& variation : notes.variations) {
            out_.opener("(");
            after_line_comment_ = false;
            write_line(variation);
            out_.glue(")");
            after_line_comment_ = false;
            write_next(variation.followed_by);
        }
        write_set_up(notes.set_up);
        return !notes.comments.empty() || !notes.variations.empty() || !notes.set_up.empty();
    }

    void write_set_up(const std::string& fen) {
        if (!fen.empty()) out_.word("/FEN \"" + fen + "\"/");
    }

    void write_comments(std::span<const std::string> comments) {
        for (std::string_view words : comments) {
            if (words.find('}') != std::string_view::npos) {
                write_line_comment(words);
                continue;
            }
            out_.opener("{");
            while (!words.empty()) {
                const std::string_view piece = out_.fits(words.size() + 2) ? words : unbreakable_prefix(words);
                out_.word(piece);
                words.remove_prefix(std::min(piece.size() + 1, words.size()));
            }
            out_.glue("}");
            after_line_comment_ = false;
        }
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

    Flavour flavour_;
    Wrapper out_;
    bool after_line_comment_ = false;
};

}  // namespace

void write_movetext(const record::Line& line, std::string_view result, Flavour flavour, std::string& out) {
    MovetextWriter writer{flavour, out};
    writer.write_line(line);
    if (!result.empty()) writer.write_result(result);
}

}  // namespace movetext::formats
