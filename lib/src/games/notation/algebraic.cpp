#include "games/notation/algebraic.hpp"

#include <fmt/format.h>

#include <array>

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::games {
namespace {

constexpr std::string_view english_letters = "KQRBN";
constexpr std::size_t figurine_size = 3;

constexpr std::array<std::string_view, 5> one_by_one(std::string_view letters) {
    return {letters.substr(0, 1), letters.substr(1, 1), letters.substr(2, 1), letters.substr(3, 1),
            letters.substr(4, 1)};
}

constexpr std::array<PieceLanguage, 18> languages{{
    {"en", "English", one_by_one(english_letters)},
    {"de", "German", one_by_one("KDTLS")},
    {"fr", "French", one_by_one("RDTFC")},
    {"es", "Spanish", one_by_one("RDTAC")},
    {"it", "Italian", one_by_one("RDTAC")},
    {"nl", "Dutch", one_by_one("KDTLP")},
    {"pt", "Portuguese", one_by_one("RDTBC")},
    {"pl", "Polish", one_by_one("KHWGS")},
    {"cs", "Czech", one_by_one("KDVSJ")},
    {"hu", "Hungarian", one_by_one("KVBFH")},
    {"ro", "Romanian", one_by_one("RDTNC")},
    {"fi", "Finnish", one_by_one("KDTLR")},
    {"et", "Estonian", one_by_one("KLVOR")},
    {"is", "Icelandic", one_by_one("KDHBR")},
    {"sv", "Swedish", one_by_one("KDTLS")},
    {"da", "Danish", one_by_one("KDTLS")},
    {"no", "Norwegian", one_by_one("KDTLS")},
    {"ru", "Russian", {"Кр", "Ф", "Л", "С", "К"}},
}};
constexpr int russian = languages.size() - 1;

/// The English letter of the figurine U+2654 to U+265F, or 0.
char figurine_letter(std::string_view bytes) {
    if (bytes.size() != figurine_size || !bytes.starts_with("\xE2\x99")) return 0;
    const int number = static_cast<unsigned char>(bytes[2]) - 0x94;
    return number >= 0 && number < 12 ? "KQRBNP"[number % 6] : '\0';
}

char english_letter(char letter, int dialect) {
    if (dialect == 0) return letter;
    const auto& letters = languages[dialect].letters;
    const auto* found = std::find(letters.begin(), letters.end(), std::string_view{&letter, 1});
    return found == letters.end() ? '\0' : english_letters[found - letters.begin()];
}

bool is_null_move(std::string_view word) {
    if (word.size() == 4 && (text::equal_ignoring_case(word, "null") || text::equal_ignoring_case(word, "pass")))
        return true;
    return word == "--" || word == "---" || word == "<>" || word == "Z0" || word == "0000" || word == "@@@@";
}

/// Takes a word apart from its end, where every notation has the destination.
class AlgebraicParser {
public:
    AlgebraicParser(std::string_view word, int dialect) : rest_{word}, dialect_{dialect} {}

    std::optional<Algebraic> parse() {
        take_signs();
        if (take_special()) return move_;
        if (dialect_ >= std::ssize(languages) || !take_promotion()) return std::nullopt;
        move_.to_rank = take_rank();
        move_.to_file = take_file();
        if (move_.to_rank == Algebraic::unsaid || move_.to_file == Algebraic::unsaid) return std::nullopt;
        if (take("@")) {
            move_.form = Algebraic::Form::drop;
        } else if (!take_origin()) {
            return std::nullopt;
        }
        if (!rest_.empty() && (move_.piece = take_piece()) == 0) return std::nullopt;
        return rest_.empty() ? std::optional{move_} : std::nullopt;
    }

private:
    bool take(std::string_view ending) {
        if (!rest_.ends_with(ending)) return false;
        rest_.remove_suffix(ending.size());
        return true;
    }

    void take_signs() {
        // `++` is mate to some writers and double check to others, so it claims only the check.
        if (take("#") || (dialect_ == russian && (take("x") || take("X") || take("×")))) {
            move_.claimed = sign::check | sign::mate;
        } else if (take("++") || take("+")) {
            move_.claimed = sign::check;
        }
        if (take(":")) move_.claimed |= sign::capture;
    }

    bool take_special() {
        using Form = Algebraic::Form;
        if (is_null_move(rest_)) {
            move_.form = Form::pass;
            return true;
        }
        if (rest_.empty() || (rest_[0] != 'O' && rest_[0] != '0' && rest_[0] != 'o')) return false;
        std::array<char, 5> shape{};
        if (rest_.size() > shape.size()) return false;
        for (std::size_t i = 0; i < rest_.size(); ++i) shape[i] = rest_[i] == '0' ? 'O' : text::to_upper(rest_[i]);
        const std::string_view letters{shape.data(), rest_.size()};
        if (letters == "O-O" || rest_ == "OO") move_.form = Form::short_castling;
        if (letters == "O-O-O" || rest_ == "OOO") move_.form = Form::long_castling;
        return move_.form != Form::ordinary;
    }

    bool take_promotion() {
        if (rest_.empty() || text::is_digit(rest_.back())) return true;
        const bool bracketed = take(")");
        if (dialect_ != russian && !rest_.empty() && text::is_lower(rest_.back()) && rest_.back() != 'x') {
            const char letter = text::to_upper(rest_.back());
            rest_.remove_suffix(1);
            move_.promotion = english_letter(letter, dialect_);
        } else {
            move_.promotion = take_piece();
        }
        if (bracketed && !take("(")) return false;
        if (!take("=")) take("/");
        return move_.promotion != 0;
    }

    bool take_origin() {
        const bool dash = take("-");
        if (!dash && (take("x") || take(":"))) move_.claimed |= sign::capture;
        move_.from_rank = take_rank();
        move_.from_file = take_file();
        const bool no_origin = move_.from_file == Algebraic::unsaid && move_.from_rank == Algebraic::unsaid;
        // A pawn's origin is never a rank alone, and nothing may open with its separator.
        if (rest_.empty() && move_.from_file == Algebraic::unsaid) {
            return no_origin && !dash && (move_.claimed & sign::capture) == 0;
        }
        return true;
    }

    int take_rank() {
        if (take("10")) return 10;
        if (rest_.empty() || !text::is_digit(rest_.back())) return Algebraic::unsaid;
        const int rank = rest_.back() - '0';
        rest_.remove_suffix(1);
        return rank;
    }

    int take_file() {
        if (rest_.empty() || rest_.back() < 'a' || rest_.back() > 'l') return Algebraic::unsaid;
        const int file = rest_.back() - 'a';
        rest_.remove_suffix(1);
        return file;
    }

    /// Russian's letters are often typed with the Latin ones that look like them.
    char take_russian_piece() {
        if (take("Кр") || take("Кp") || take("Kр") || take("Kp")) return 'K';
        if (take("К") || take("K")) return 'N';
        if (take("С") || take("C")) return 'B';
        return take("Ф") ? 'Q' : take("Л") ? 'R' : '\0';
    }

    char take_piece() {
        if (const char letter = dialect_ == russian ? take_russian_piece() : '\0') return letter;
        if (!rest_.empty() && text::is_upper(rest_.back())) {
            const char letter = rest_.back();
            rest_.remove_suffix(1);
            return english_letter(letter, dialect_);
        }
        if (rest_.size() < figurine_size) return 0;
        const char letter = figurine_letter(rest_.substr(rest_.size() - figurine_size));
        rest_.remove_suffix(figurine_size);
        return letter;
    }

    std::string_view rest_;
    int dialect_;
    Algebraic move_;
};

}  // namespace

std::optional<Algebraic> parse_algebraic(std::string_view word, int dialect) {
    return AlgebraicParser{word, dialect}.parse();
}

std::span<const PieceLanguage> piece_languages() {
    return languages;
}

std::vector<Dialect> language_dialects() {
    std::vector<Dialect> dialects;
    dialects.reserve(languages.size());
    for (const PieceLanguage& language : languages) {
        const std::vector<std::string> letters{language.letters.begin(), language.letters.end()};
        dialects.push_back({.code = std::string{language.code},
                            .description = fmt::format("{} piece letters ({})", language.name,
                                                       text::join(letters, letters[0].size() > 1 ? " " : "")),
                            .foreign = !dialects.empty()});
    }
    return dialects;
}

}  // namespace movetext::games
