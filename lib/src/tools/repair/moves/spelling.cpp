#include "tools/repair/moves/spelling.hpp"

#include <algorithm>
#include <limits>

#include "syntax/word.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/repair/moves/typing.hpp"

namespace movetext::repair {
namespace {

constexpr std::size_t moves_sampled = 30;

bool is_ascii(char byte) {
    return (byte & 0x80) == 0;
}

/// The dialect's own notation first. Those of other dialects would not be read back.
std::vector<games::Notation> notations_for(const games::Variant& variant, int dialect) {
    std::vector<games::Notation> notations{games::Notation::standard, games::Notation::coordinates};
    for (const auto& [name, notation] : variant.notations) {
        const auto owner = variant.dialect(name);
        if (owner && *owner != dialect) continue;
        notations.insert(owner && dialect != 0 ? notations.begin() : notations.end(), notation);
    }
    return notations;
}

std::size_t count_unreadable(const Line& line, games::Position& position, int dialect) {
    position.use_dialect(dialect);
    return std::count_if(line.begin(), line.end(), [&](const Entry& entry) { return !position.is_move(entry.word); });
}

}  // namespace

Spelling::Spelling(const Sheet& sheet, const Line& main_line, std::string_view text, games::Position& position,
                   int dialect) {
    learn_characters(sheet, text, position.variant().forms);
    learn_notation(main_line, position, dialect);
    learn_omissions(main_line, position);
}

void Spelling::learn_characters(const Sheet& sheet, std::string_view text, const games::TextForms& forms) {
    using std::ranges::any_of;
    int upper_lead = 0;
    int wide_lead = 0;
    bool zeros = false;
    for (const Entry& entry : sheet.entries) {
        if (entry.set_up) continue;
        for (const char character : entry.word) {
            if (!uses(character)) used_ += character;
        }
        upper_lead += any_of(entry.word, text::is_lower) ? -1 : any_of(entry.word, text::is_upper) ? 1 : 0;
        wide_lead += any_of(entry.span.in(text), is_ascii) ? -1 : any_of(entry.word, is_ascii) ? 1 : 0;
        zeros |= entry.word.starts_with("0-0");
    }
    upper_case_ = upper_lead > 0 && !forms.algebraic_moves;
    lower_case_ = upper_lead < 0 && forms.joined_squares;
    full_width_ = wide_lead > 0;
    if (zeros && forms.algebraic_moves) exchanged_.emplace_back('O', '0');
    for (const std::string_view pair : {"x:", ":x", "=.", ".="}) {
        if (!uses(pair[0]) && uses(pair[1])) exchanged_.emplace_back(pair[0], pair[1]);
    }
    if (!uses('-') && forms.chinese_moves) omitted_ += '-';
}

void Spelling::learn_notation(const Line& line, games::Position& position, int dialect) {
    games::Notation best = notation_;
    Bits least = std::numeric_limits<Bits>::max();
    for (const games::Notation notation : notations_for(position.variant(), dialect)) {
        notation_ = notation;
        if (const Bits cost = misfit(line, position); cost < least) {
            least = cost;
            best = notation;
        }
    }
    notation_ = best;
}

/// How far the first moves are from what this hand would write. The first refused one counts too.
Bits Spelling::misfit(const Line& line, games::Position& position) const {
    Bits total = 0;
    for (std::size_t at = 0; at < std::min(line.size(), moves_sampled) && !line[at].set_up; ++at) {
        const std::string_view written = without_check(line[at].word);
        if (play_entry(position, line[at])) {
            total += typing_cost(without_check(spell(position.last_move(notation_))), written);
            continue;
        }
        Bits nearest = other_move_cost;
        for (const std::string& move : legal_moves(position)) {
            nearest = std::min(nearest, typing_cost(without_check(move), written));
        }
        total += nearest / 2;
        break;
    }
    position.rewind(0);
    return total;
}

void Spelling::learn_omissions(const Line& line, games::Position& position) {
    for (const Entry& entry : line) {
        if (entry.set_up || !play_entry(position, entry)) break;
        const std::string spelled = spell(position.last_move(notation_));
        for (const char sign : std::string_view{"x+="}) {
            if (!uses(sign) && spelled.find(sign) != std::string::npos) omitted_ += sign;
        }
    }
    position.rewind(0);
}

std::string Spelling::spell(std::string word) const {
    if (!text::is_ascii(word)) {
        syntax::Word plain;
        plain.read(word, 0);
        word = std::string{plain.plain()};
    }
    for (const auto& [usual, own] : exchanged_) std::replace(word.begin(), word.end(), usual, own);
    for (const char sign : omitted_) std::erase(word, sign);
    if (upper_case_) std::transform(word.begin(), word.end(), word.begin(), text::to_upper);
    return lower_case_ ? text::lower_case(word) : word;
}

std::vector<std::string> Spelling::legal_moves(const games::Position& position) const {
    std::vector<std::string> moves = position.legal_moves(notation_);
    for (std::string& move : moves) move = spell(std::move(move));
    return moves;
}

std::string Spelling::typeset(std::string_view word) const {
    constexpr char32_t to_full_width = U'！' - U'!';
    std::string set;
    for (const char byte : word) {
        if (full_width_ && is_ascii(byte)) {
            text::append_utf8(static_cast<char32_t>(byte) + to_full_width, set);
        } else {
            set += byte;
        }
    }
    return set;
}

int likely_dialect(const Line& line, games::Position& position, int read_as) {
    const auto& dialects = position.variant().dialects;
    int best = read_as;
    // One mistyped letter is no other language.
    std::size_t fewest = count_unreadable(line, position, read_as) / 2;
    for (int dialect = 1; read_as == 0 && fewest > 0 && dialect < static_cast<int>(dialects.size()); ++dialect) {
        if (const std::size_t count = count_unreadable(line, position, dialect); count < fewest) {
            fewest = count;
            best = dialect;
        }
    }
    position.use_dialect(best);
    return best;
}

}  // namespace movetext::repair
