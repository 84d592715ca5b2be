#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "tools/repair/stages.hpp"
#include "tools/repair/text/trial.hpp"

namespace movetext::repair {
namespace {

/// How far before the first error a bracket's place is looked for, in tokens.
constexpr std::size_t bracket_reach = 120;
constexpr std::size_t most_places_listed = 5;

struct Remedy {
    Edits edits;
    std::size_t at = 0;
    std::string words;
    int oddness = 0;  ///< counts like a warning
};

/// The ways in which one bracket may have been forgotten or added.
class Remedies {
public:
    explicit Remedies(const Draft& draft) : text_{draft.text()}, tokens_{draft.tokens()} {
        const std::size_t error = Trial{draft.game()}.first_error;
        while (last_ + 1 < tokens_.size() && tokens_[last_].span.begin < error) ++last_;
        first_ = last_ - std::min(last_, bracket_reach);
    }

    std::vector<Remedy> for_unclosed(text::Span opener) {
        drop(opener);
        for (std::size_t i = first_; i <= last_; ++i) {
            if (tokens_[i].span.begin <= opener.begin) continue;
            if (tokens_[i].kind == Kind::open) drop(tokens_[i].span, tokens_[i - 1].kind == Kind::number ? -1 : 0);
            if (is_boundary(i) && follows_move(i)) close_before(i);
        }
        return std::move(found_);
    }

    std::vector<Remedy> for_stray(text::Span stray) {
        const char bracket = text_[stray.begin];
        const std::size_t partner = bracket == '[' ? text_.find(']', stray.begin) : std::string_view::npos;
        if (bracket == '[' && !follows_move(last_)) return {};  // a broken tag, more likely
        if (partner != std::string_view::npos) {
            exchange(stray.begin, partner, "()", 0);
            exchange(stray.begin, partner, "{}", 1);
            return std::move(found_);
        }
        drop(stray);
        if (bracket == '}' && tokens_[last_].span.begin < stray.begin) open_before(last_, '{');
        for (std::size_t i = first_; bracket == ')' && i <= last_ && tokens_[i].span.begin < stray.begin; ++i) {
            if (tokens_[i].kind == Kind::close && tokens_[i].span.end != stray.begin) drop(tokens_[i].span, 1);
            if (is_boundary(i) && tokens_[i].kind != Kind::open) open_before(i, '(');
        }
        return std::move(found_);
    }

private:
    using Kind = syntax::Token::Kind;

    /// Whether a line could begin or end before this token. Comments stay with the move before them.
    bool is_boundary(std::size_t i) const {
        if (i == 0) return false;
        const Kind before = tokens_[i - 1].kind;
        switch (tokens_[i].kind) {
            case Kind::move: return before != Kind::number && before != Kind::filler;
            case Kind::end: return before != Kind::result;
            case Kind::number:
            case Kind::open:
            case Kind::result: return true;
            default: return false;
        }
    }

    /// Whether the line has a move before this token.
    bool follows_move(std::size_t i) const {
        while (i > 0 && tokens_[i - 1].kind != Kind::move && tokens_[i - 1].kind != Kind::open) --i;
        return i > 0 && tokens_[i - 1].kind == Kind::move;
    }

    std::string place_of(std::size_t i) const {
        if (tokens_[i].kind == Kind::end || tokens_[i].kind == Kind::result) return "at the end of the game";
        const std::size_t last = tokens_[i].kind == Kind::move ? i : i + 1;
        return "before " + reader::excerpt(text::Span{tokens_[i].span.begin, tokens_[last].span.end}.in(text_));
    }

    Edits& add(std::size_t at, std::string words, int oddness) {
        return found_.emplace_back(Remedy{edits_to(text_), at, std::move(words), oddness}).edits;
    }

    void drop(text::Span span, int oddness = 0) {
        add(span.begin, fmt::format("a stray {} was dropped", span.in(text_)), oddness).remove(span);
    }

    /// A line takes up again with a number, and one such as `12...` is written nowhere else.
    void close_before(std::size_t i) {
        const bool resumes = tokens_[i].dots >= 3 && tokens_[i - 1].kind == Kind::move;
        const bool after_line_comment = text_[tokens_[i - 1].span.begin] == ';';
        const std::size_t at = after_line_comment ? tokens_[i].span.begin : tokens_[i - 1].span.end;
        add(at, "a variation was closed " + place_of(i),
            tokens_[i].kind == Kind::move ? 1
            : resumes                     ? -1
                                          : 0)
            .insert(at, ")");
    }

    void open_before(std::size_t i, char bracket) {
        const std::size_t at = tokens_[i].span.begin;
        add(at, fmt::format("a {} was opened {}", bracket == '(' ? "variation" : "comment", place_of(i)), 1)
            .insert(at, {bracket});
    }

    void exchange(std::size_t open, std::size_t close, std::string_view pair, int oddness) {
        Edits& edits = add(open, fmt::format("[ ] became {} {}", pair[0], pair[1]), oddness);
        edits.replace({open, open + 1}, {pair[0]});
        edits.replace({close, close + 1}, {pair[1]});
    }

    std::string_view text_;
    std::vector<syntax::Token> tokens_;
    std::size_t first_ = 0;
    std::size_t last_ = 0;
    std::vector<Remedy> found_;
};

/// The remedies that read best, if they read better than the draft does.
std::vector<const Remedy*> best_remedies(Draft& draft, const std::vector<Remedy>& remedies) {
    // A bracket more or less moves the later errors by a byte or two, which is no progress.
    constexpr std::size_t drift = 3;
    const Trial present{draft.game()};
    std::vector<const Remedy*> best;
    std::tuple<std::size_t, int, int> best_rank;
    for (const Remedy& remedy : remedies) {
        if (draft.budget.exhausted()) return {};
        const Trial trial{draft.try_out(remedy.edits)};
        if (trial.errors > 0 && trial.first_error - std::min(trial.first_error, drift) <= present.first_error) continue;
        const std::size_t left = draft.text().size() - std::min(trial.first_error, draft.text().size());
        const std::tuple rank{left, trial.errors, 2 * trial.warnings + remedy.oddness};
        if (best.empty() || rank < best_rank) {
            best = {&remedy};
            best_rank = rank;
        } else if (rank == best_rank && remedy.edits.applied() != best.front()->edits.applied()) {
            best.push_back(&remedy);
        }
    }
    return best;
}

}  // namespace

bool balance_brackets(Draft& draft) {
    const record::Finding* stray = draft.find(record::Code::unmatched_bracket);
    const record::Finding* unclosed = draft.find(record::Code::unclosed_variation);
    if (unclosed == nullptr) unclosed = draft.find(record::Code::misplaced_variation);
    if (stray == nullptr && unclosed == nullptr) return false;

    const std::vector<Remedy> remedies =
        stray != nullptr ? Remedies{draft}.for_stray(stray->span) : Remedies{draft}.for_unclosed(unclosed->span);
    const std::vector<const Remedy*> best = best_remedies(draft, remedies);
    if (best.size() == 1) {
        draft.tell(best.front()->at, best.front()->words);
        draft.apply(best.front()->edits);
        return true;
    }
    if (!best.empty()) draft.doubts = {"not mended: the bracket could go in more than one place"};
    for (std::size_t i = 0; i < std::min(best.size(), most_places_listed); ++i) {
        draft.doubts.push_back("candidate: " + best[i]->words);
    }
    return false;
}

}  // namespace movetext::repair
