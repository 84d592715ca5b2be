#include "io/encoding/code_pages.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>

#include "io/encoding/converter.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::io {
namespace {

struct Glyph {
    enum class Kind : std::uint8_t { gap, digit, small, capital, symbol, impossible };

    char32_t code = 0;  ///< of a letter, in lower case
    Kind kind = Kind::gap;

    bool letter() const { return kind == Kind::small || kind == Kind::capital; }
    bool ascii() const { return code < 0x80; }
    bool latin() const { return letter() && ascii(); }
    bool cyrillic() const { return code >= 0x400 && code < 0x500; }
    bool among(std::u32string_view codes) const { return codes.find(code) != std::u32string_view::npos; }
};

using Glyphs = std::array<Glyph, 256>;

Glyph glyph_of(char32_t code) {
    using Kind = Glyph::Kind;
    const auto point = static_cast<utf8proc_int32_t>(code);
    const Glyph glyph{code};
    if (code >= '0' && code <= '9') return {code, Kind::digit};
    if (glyph.among(U"ªºµƒ")) return {code, Kind::symbol};
    if (utf8proc_category(point) == UTF8PROC_CATEGORY_LL) return {code, Kind::small};
    if (utf8proc_category(point) == UTF8PROC_CATEGORY_LU)
        return {static_cast<char32_t>(utf8proc_tolower(point)), Kind::capital};
    if (glyph.ascii() || glyph.among(U"\u00A0«»‘’‚“”„–—…´·•")) return glyph;
    const bool draws_boxes = code >= 0x2500 && code < 0x2600;
    return {code, code < 0xA0 || draws_boxes ? Kind::impossible : Kind::symbol};
}

Glyphs glyphs_by(std::string_view code_page) {
    std::optional<Converter> converter;
    if (code_page != western) converter.emplace(std::string{code_page}, "UTF-8");
    Glyphs glyphs;
    for (std::size_t byte = 0; byte < glyphs.size(); ++byte) {
        std::string character(1, static_cast<char>(byte));
        if (converter) converter->convert(std::exchange(character, {}), character);
        glyphs[byte] = glyph_of(character.empty() ? U'\x81' : text::first_character(character).code);
    }
    return glyphs;
}

/// Each table is made when it is first needed, since iconv loads a module for it.
const Glyphs& glyphs_of(std::string_view code_page) {
    static std::array<Glyphs, code_pages.size()> tables;
    static std::array<std::once_flag, code_pages.size()> made;
    const auto index =
        static_cast<std::size_t>(std::find(code_pages.begin(), code_pages.end(), code_page) - code_pages.begin());
    std::call_once(made.at(index), [&] { tables[index] = glyphs_by(code_page); });
    return tables[index];
}

/// Western and Central European code pages both have letters at most places, so spelling has to tell them apart:
/// Jiří read as Jiøí, Šarić as Šariæ, or Søren as Sřren.
bool is_odd_latin(const Glyph& before, const Glyph& letter, const Glyph& after) {
    const auto vowel = [](const Glyph& glyph) { return glyph.among(U"aeiouyáéíóúýěů"); };
    const auto consonant = [&](const Glyph& glyph) { return glyph.letter() && !vowel(glyph); };
    switch (letter.code) {
        case U'è':
            if (!before.letter()) return after.letter() && letter.kind == Glyph::Kind::capital && after.code != 'v';
            return vowel(after) || after.code == 'k' || (vowel(before) && before.code != 'i' && before.code != 'u') ||
                   (before.code == 'i' && !after.letter());
        case U'æ': return (before.code == 'i' && !after.among(U"lr")) || (vowel(before) && !consonant(after));
        case U'ø':
            return after.among(U"aáéíì") || (before.among(U"pt") && after.among(U"ei")) ||
                   (vowel(before) && (after.code == 'i' || !after.letter()));
        case U'ì':
        case U'ù':
        case U'ÿ': return before.letter() && after.letter();
        case U'ò': return vowel(after) || after.code == 'k';
        case U'ê': return before.among(U"jkwz") || after.among(U"bdgkz");
        case U'ã': return consonant(after) && after.code != 's';
        case U'õ': return before.letter() && (!after.letter() || after.among(U"s") || before.among(U"yz"));
        case U'û': return before.among(U"yz") || after.among(U"kz");
        case U'ñ': return consonant(after) || (before.letter() && !after.letter());
        case U'œ': return after.letter() && !after.among(U"uidrb");
        case U'ï': return consonant(before);
        case U'ð': return !before.letter() && after.letter();
        case U'ŕ':
        case U'ĺ': return true;
        case U'ř': return consonant(before) && consonant(after);
        case U'č': return before.among(U"bcdfghpstv") && after.among(U"cdgmrsv");
        case U'ć': return consonant(before) && consonant(after);
        case U'ń': return vowel(after);
        case U'ă': return after.code == 'o';
        case U'ą': return vowel(before) && before.code != 'i';
        default: return false;
    }
}

class Speller {
public:
    Speller(std::string_view words, const Glyphs& glyphs) : words_{words}, glyphs_{glyphs} {}

    int count() const {
        int count = 0;
        for (std::size_t at = 0; at < words_.size(); ++at) {
            const Glyph& glyph = glyph_at(at);
            if (glyph.ascii()) continue;
            if (glyph.kind == Glyph::Kind::impossible) count += 2;
            if (glyph.kind == Glyph::Kind::symbol) count += is_odd_symbol(at);
            if (glyph.letter()) count += is_odd_letter(at);
            count += lacks_latin_letters(at);
        }
        return count;
    }

private:
    /// A blank outside the text, also before its start.
    const Glyph& glyph_at(std::size_t at) const {
        return glyphs_[at < words_.size() ? static_cast<unsigned char>(words_[at]) : ' '];
    }

    /// Whether a square follows, as after the Russian piece letter in Кf3 or the figurine of a chess font.
    bool leads_move(std::size_t at) const {
        std::size_t end = at + 1;
        while (end < at + 4 && glyph_at(end).among(U"abcdefghx:")) ++end;
        return end > at + 1 && glyph_at(end).kind == Glyph::Kind::digit;
    }

    bool is_odd_symbol(std::size_t at) const {
        const Glyph& before = glyph_at(at - 1);
        const Glyph& symbol = glyph_at(at);
        const Glyph& after = glyph_at(at + 1);
        if (leads_move(at)) return false;
        const auto joins = [&](const Glyph& other) { return !other.ascii() && other.letter(); };
        if ((before.letter() && after.letter()) || joins(before) || (joins(after) && !symbol.among(U"¿¡"))) return true;
        if (after.kind == Glyph::Kind::symbol && (before.kind == Glyph::Kind::symbol || before.letter()))
            return after.code != symbol.code;
        // Letters at either end of a word, as in Michał, Łukasz and Ştefan.
        return (symbol.among(U"³¹¿¾") && before.letter() && glyph_at(at - 2).letter()) ||
               (symbol.among(U"£¯¼ª") && after.kind == Glyph::Kind::small && glyph_at(at + 2).letter());
    }

    bool is_odd_letter(std::size_t at) const {
        const Glyph& before = glyph_at(at - 1);
        const Glyph& letter = glyph_at(at);
        const Glyph& after = glyph_at(at + 1);
        if (letter.kind == Glyph::Kind::capital && before.kind == Glyph::Kind::small) return true;
        if (letter.cyrillic()) {
            if (leads_move(at) || after.kind == Glyph::Kind::digit) return letter.code > U'я';
            const bool alone = !before.letter() && !after.letter() && after.code != '.';
            return before.latin() || after.latin() || (alone && !letter.among(U"абвгежзийкмопрстучяі"));
        }
        return leads_move(at) || is_odd_latin(before, letter, after) ||
               (letter.among(U"åæèìïòøù") && is_slavic_word(at));
    }

    /// Whether the word round this place has a letter that both kinds of code page share, but no Western language.
    bool is_slavic_word(std::size_t at) const {
        constexpr std::size_t reach = 12;
        std::size_t begin = at;
        while (at - begin < reach && glyph_at(begin - 1).letter()) --begin;
        for (std::size_t i = begin; i < at + reach && glyph_at(i).letter(); ++i) {
            if (glyph_at(i).among(U"šž")) return true;
        }
        return false;
    }

    /// Three characters in a row that are neither ASCII nor Cyrillic, and belong to no word of Latin letters.
    bool lacks_latin_letters(std::size_t at) const {
        const auto strange = [](const Glyph& glyph) {
            return !glyph.ascii() && !glyph.cyrillic() && glyph.code != U'½';
        };
        const Glyph& before = glyph_at(at - 1);
        const Glyph& after = glyph_at(at + 1);
        if (!strange(before) || !strange(glyph_at(at)) || !strange(after)) return false;
        const bool decoration = before.code == glyph_at(at).code || before.code == U'«' || after.code == U'»';
        return !decoration && !glyph_at(at - 2).latin() && !glyph_at(at + 2).latin();
    }

    std::string_view words_;
    const Glyphs& glyphs_;
};

}  // namespace

int count_misspellings(std::string_view words, std::string_view code_page) {
    return Speller{words, glyphs_of(code_page)}.count();
}

}  // namespace movetext::io
