#include <fmt/format.h>

#include <algorithm>

#include "tools/repair/sheet.hpp"
#include "tools/repair/stages.hpp"

namespace movetext::repair {
namespace {

/// Goes through a valid game's tokens and puts its move numbers in step.
class Numbering {
public:
    Numbering(const Draft& draft, const std::vector<syntax::Token>& tokens)
        : edits{edits_to(draft.text())},
          text_{draft.text()},
          tokens_{tokens},
          shifted_{draft.moves_shifted},
          half_moves_{draft.start()->half_move()} {
        const auto first = std::find_if(tokens.begin(), tokens.end(), [](auto& t) { return t.kind == Kind::number; });
        if (first == tokens.end()) return;
        spaced_ = text_.substr(first->span.end, 1) == " ";
        // After a FEN, the first number is taken at its word.
        if (!draft.game().start_fen.empty()) {
            const auto before = std::count_if(tokens.begin(), first, [](auto& t) { return t.kind == Kind::move; });
            half_moves_.back() += 2 * (first->value - 1 - (half_moves_.back() + static_cast<int>(before)) / 2);
        }
        for (std::size_t i = 0; i < tokens.size(); ++i) take(i);
    }

    Edits edits;
    std::size_t first_change = 0;
    bool restarts = false;  ///< the numbers begin again at 1, so this may be two games

private:
    using Kind = syntax::Token::Kind;

    void take(std::size_t i) {
        const syntax::Token& token = tokens_[i];
        if (edits.empty()) first_change = token.span.begin;
        if (token.kind == Kind::open) half_moves_.push_back(half_moves_.back() - 1);
        if (token.kind == Kind::close) half_moves_.pop_back();
        if (token.kind == Kind::open || token.kind == Kind::close) numbered_ = false;
        if (token.kind == Kind::number) take_number(i);
        if (token.kind != Kind::move) return;
        if (shifted_ && !numbered_ && !second_mover()) {
            edits.insert(token.span.begin, fmt::format("{}.{}", number(), spaced_ ? " " : ""));
        }
        numbered_ = false;
        ++half_moves_.back();
    }

    void take_number(std::size_t i) {
        const syntax::Token& token = tokens_[i];
        const bool dots_follow = tokens_[i + 1].kind == Kind::filler;
        const bool misplaced = shifted_ && second_mover() && token.dots < 3 && !dots_follow;
        numbered_ = true;
        if (is_glued(token, text_)) return;
        if (misplaced && i > 0 && tokens_[i - 1].kind == Kind::move) return edits.remove(token.span);

        const std::string_view written = token.span.in(text_);
        std::string_view dots = written.substr(std::min(written.find_first_not_of("0123456789"), written.size()));
        const bool wrong_side = misplaced || (token.dots >= 3 && !second_mover());
        if (wrong_side || dots.size() == written.size()) dots = second_mover() ? "..." : ".";
        if (!wrong_side && token.value == number()) return;

        // Where the later numbers follow on from this one, it is the only trace of moves that may have been lost.
        const int jump = token.value - number();
        const bool lasts = !shifted_ && jump != 0 && jump != last_jump_ && next_number_follows(i);
        if (lasts) last_jump_ = jump;
        restarts |= lasts && token.value == 1;
        const std::string note = lasts ? fmt::format("{{repaired: renumbered from {} on}} ", token.value) : "";
        edits.replace(token.span, fmt::format("{}{}{}", note, number(), dots));
    }

    bool next_number_follows(std::size_t i) const {
        const auto next = std::find_if(tokens_.begin() + static_cast<std::ptrdiff_t>(i) + 1, tokens_.end(),
                                       [](const syntax::Token& token) { return token.kind == Kind::number; });
        return next != tokens_.end() && (next->value == tokens_[i].value || next->value == tokens_[i].value + 1) &&
               next->value != number() + 1;
    }

    int number() const { return half_moves_.back() / 2 + 1; }
    bool second_mover() const { return half_moves_.back() % 2 != 0; }

    std::string_view text_;
    const std::vector<syntax::Token>& tokens_;
    bool shifted_;  ///< numbers may stand before the wrong side's moves
    int last_jump_ = 0;
    bool spaced_ = true;
    bool numbered_ = false;
    std::vector<int> half_moves_;  ///< of each open line
};

}  // namespace

void mend_numbers(Draft& draft) {
    if (!draft.moves_shifted && draft.find(record::Code::move_number) == nullptr) return;
    const std::vector<syntax::Token> tokens = draft.tokens();
    const auto starts_anew = [](const syntax::Token& token) { return token.kind == syntax::Token::Kind::set_up; };
    if (!draft.game().variant->checks_numbers || std::any_of(tokens.begin(), tokens.end(), starts_anew)) return;

    const Numbering numbering{draft, tokens};
    if (numbering.edits.empty() || numbering.restarts) return;
    draft.tell(numbering.first_change, "the move numbers were put in step");
    draft.apply(numbering.edits);
}

}  // namespace movetext::repair
