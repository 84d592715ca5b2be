#include "io/encoding/detector.hpp"

#include <algorithm>

#include "io/encoding/chinese.hpp"
#include "io/encoding/converter.hpp"
#include "io/encoding/uchardet.hpp"
#include "io/error.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::io {
namespace {

/// Fewer bytes outside ASCII may fit an encoding by chance.
constexpr int enough_letters = 12;

std::size_t next_high_byte(std::string_view bytes, std::size_t at) {
    return text::find_first(bytes, at, [](text::Block block) { return block; });
}

/// The words of a text that are not UTF-8, as far as they are needed to judge it.
struct Sample {
    Sample(std::string_view before, std::string_view bytes) {
        constexpr std::size_t enough = 4 << 10;
        const auto ends_word = [](char c) { return text::is_space(c) || c == '"' || c == '\0'; };
        for (std::size_t end = 0, at = 0; words.size() < enough && (at = next_high_byte(bytes, end)) < bytes.size();) {
            const std::size_t earliest = end;
            for (end = at; end < bytes.size() && !ends_word(bytes[end]);) ++end;
            while (at > earliest && !ends_word(bytes[at - 1])) --at;
            const auto start = at > 0 ? before.end() : std::find_if(before.rbegin(), before.rend(), ends_word).base();
            add(std::string{start, before.end()}.append(bytes.substr(at, end - at)));
        }
    }

    void add(std::string_view word) {
        const auto high = static_cast<int>(std::count_if(word.begin(), word.end(), [](char c) { return c & 0x80; }));
        const bool utf8 = text::is_utf8(word);
        (utf8 ? utf8_bytes : other_bytes) += high;
        if (utf8) return;
        latin_letters += static_cast<int>(std::count_if(word.begin(), word.end(), text::is_letter));
        (words += word) += ' ';
    }

    std::string words;
    int other_bytes = 0;    // outside ASCII, in the words
    int latin_letters = 0;  // in the words
    int utf8_bytes = 0;     // outside ASCII, in the rest of the text
};

/// UTF-8 with a few stray bytes, which may lie within its words.
bool is_mostly_utf8(std::string_view bytes) {
    int sequences = 0;
    int strays = 0;
    for (std::size_t at = 0; (at = next_high_byte(bytes, at)) < bytes.size();) {
        const std::size_t size = text::first_character(bytes.substr(at)).size;
        ++(size > 1 ? sequences : strays);
        at += size;
    }
    return sequences >= 3 * strays;
}

/// Windows-1252 is read character by character as UTF-8 where it can be. That would spoil an accented letter with a
/// quote behind it, as in „Gruß“, which makes a character of some other script.
bool has_only_false_utf8(std::string_view before, std::string_view bytes) {
    bool found = false;
    for (std::size_t at = 0; (at = next_high_byte(bytes, at)) < bytes.size();) {
        const auto [code, size] = text::first_character(bytes.substr(at));
        const bool ends_word = at > 0 ? text::is_letter(bytes[at - 1]) : text::is_letter(before.back());
        const bool latin = code < 0x250 || (code >= 0x300 && code < 0x370) || (code >= 0x1E00 && code < 0x3000);
        if (size > 1 && (latin || !ends_word)) return false;
        found |= size > 1;
        at += size;
    }
    return found;
}

/// About one Chinese character in seven is also a character of UTF-8, so a short name can pass for that.
bool could_be_chinese(std::string_view utf8) {
    int count = 0;
    for (std::size_t at = 0; (at = next_high_byte(utf8, at)) < utf8.size(); at += 2) {
        const auto lead = static_cast<unsigned char>(utf8[at]);
        const bool alone = count == 0 && (at + 2 >= utf8.size() || (utf8[at + 2] & 0x80) == 0);
        if (++count > 4 || lead >= 0xE0 || static_cast<unsigned char>(utf8[at + 1]) < 0xA1) return false;
        if (alone && lead <= 0xC5) return false;  // an accented letter, or a sign such as ½
    }
    return count > 0;
}

/// Three letters of a code page, such as the Czech ěžš, can make one East Asian character of UTF-8.
bool could_be_letters(std::string_view utf8) {
    const std::size_t at = next_high_byte(utf8, 0);
    if (at + 3 >= utf8.size() || next_high_byte(utf8, at + 3) < utf8.size()) return false;
    return static_cast<unsigned char>(utf8[at]) > 0xE2 && text::is_letter(utf8[at + 3]);
}

bool is_chinese(std::string_view encoding) {
    return encoding == gbk || encoding == big5;
}

struct Fit {
    std::string_view encoding;
    int misspellings = 0;
    bool rivalled = false;  // another encoding fits as well, or a little better
    bool certain = false;
};

Fit best_code_page(const Sample& sample, std::string_view favourite) {
    Fit best{favourite, count_misspellings(sample.words, favourite)};
    for (const std::string_view code_page : code_pages) {
        if (best.misspellings == 0) break;
        const int misspellings = count_misspellings(sample.words, code_page);
        if (misspellings < best.misspellings) best = {code_page, misspellings};
    }
    return best;
}

Fit best_encoding(const Sample& sample, std::string_view usual) {
    const ChineseVerdict chinese = judge_chinese(sample.words);
    if (chinese.by_moves) return {.encoding = chinese.encoding, .certain = true};
    if (is_chinese(usual)) {
        const bool may_be_chinese = chinese.possible && sample.latin_letters <= sample.other_bytes;
        if (may_be_chinese && (!chinese.encoding.empty() || sample.other_bytes < enough_letters)) return {usual};
        const Fit fit = best_code_page(sample, western);
        const bool fits = may_be_chinese ? fit.misspellings == 0 : fit.misspellings * 8 < sample.other_bytes;
        return fits ? fit : Fit{usual};
    }
    const Fit fit = best_code_page(sample, usual);
    if (chinese.encoding.empty()) return fit;
    if (fit.misspellings == 0 && (fit.encoding == usual || sample.other_bytes >= enough_letters)) return fit;
    // Russian in CP866 has the bytes of Chinese.
    if (count_misspellings(sample.words, "CP866") == 0) return {"CP866"};
    return {.encoding = chinese.encoding, .rivalled = fit.misspellings == 0};
}

/// Empty if it cannot be read so.
std::string read_as(std::string_view bytes, std::string_view encoding) {
    try {
        std::string utf8;
        return Converter{std::string{encoding}, "UTF-8"}.convert(bytes, utf8).used == bytes.size() ? utf8 : "";
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

bool is_plainly_utf8(std::string_view bytes) {
    return text::is_utf8(bytes) && !could_be_chinese(bytes) && !could_be_letters(bytes);
}

std::optional<Detector::Verdict> Detector::judge(const Passage& passage) {
    const std::string_view game = passage.bytes.substr(0, passage.game_size);
    const auto survey_here = [&] {
        if (passage.offset < next_survey_) return true;
        if (!passage.all && passage.bytes.size() < window_bytes) return false;
        survey(passage.before, passage.bytes.substr(0, window_bytes));
        next_survey_ = passage.offset + window_bytes;
        return true;
    };
    if (text::is_utf8(game)) {
        if (usual_ != western && could_be_letters(game)) return Verdict{usual_, !usual_is_sure_};
        if (!could_be_chinese(game)) return Verdict{};
        if (passage.offset < window_bytes && !survey_here()) return std::nullopt;
        return is_chinese(usual_) ? Verdict{usual_} : Verdict{};
    }
    if (!is_chinese(usual_) && is_mostly_utf8(game)) return Verdict{};

    const Sample sample{passage.before, game};
    Fit fit = best_encoding(sample, usual_);
    if (!surveyed_ || fit.encoding != usual_) {
        if (!survey_here()) return std::nullopt;
        fit = best_encoding(sample, usual_);
    }
    // Every language has the odd word that looks wrong, which is too little to overrule a long text.
    if (fit.encoding != usual_ && usual_is_settled_ && !is_chinese(usual_) && !fit.certain) {
        const int misspellings = count_misspellings(sample.words, usual_);
        if (misspellings < 2 * fit.misspellings + 2)
            fit = {usual_, misspellings, usual_ == western && fit.misspellings == 0};
    }
    if (is_chinese(fit.encoding)) {
        const bool stray_bytes = is_mostly_utf8(game) && sample.utf8_bytes > enough_letters;
        return stray_bytes ? Verdict{}
                           : Verdict{fit.encoding, fit.rivalled || (fit.encoding == usual_ && !usual_is_sure_)};
    }
    const bool garbled = fit.misspellings > 2 && fit.misspellings * 4 > sample.other_bytes;
    const bool foreign_script = fit.misspellings > 0 && sample.latin_letters == 0 && sample.other_bytes > 2;
    if (fit.encoding == western)
        return Verdict{has_only_false_utf8(passage.before, game) ? western : "",
                       garbled || foreign_script || fit.rivalled};
    return Verdict{fit.encoding, garbled || fit.encoding != usual_ || !usual_is_sure_};
}

void Detector::survey(std::string_view before, std::string_view window) {
    const Sample sample{before, window.substr(0, window.find('\0'))};
    if (sample.words.empty()) return;
    surveyed_ = true;
    const Fit fit = best_encoding(sample, western);
    usual_ = fit.encoding;
    usual_is_sure_ = !fit.rivalled;
    usual_is_settled_ = sample.other_bytes >= 5 * enough_letters;
    if (usual_ == western || is_chinese(usual_)) return;

    // uchardet goes by how often letters follow one another, and so gives a second, independent opinion.
    const std::string opinion = read_as(sample.words, ask_uchardet(sample.words));
    const bool seldom_misspelt = count_misspellings(sample.words, western) * 10 < sample.other_bytes;
    if (usual_is_settled_ && seldom_misspelt && !opinion.empty() && opinion == read_as(sample.words, western)) {
        usual_ = western;
        return;
    }
    const auto agrees = [&](std::string_view code_page) {
        return !opinion.empty() && count_misspellings(sample.words, code_page) <= fit.misspellings &&
               read_as(sample.words, code_page) == opinion;
    };
    const auto* const agreed = std::find_if(code_pages.begin() + 1, code_pages.end(), agrees);
    if (agreed != code_pages.end()) usual_ = *agreed;
    usual_is_sure_ = agreed != code_pages.end() && sample.other_bytes >= enough_letters;
}

std::string_view encoding_alone(std::string_view game) {
    const std::size_t at = next_high_byte(game, 0);
    const Detector::Passage passage{at > 0 ? game.substr(0, at) : "\n", game.substr(at), game.size() - at, 0, true};
    return Detector{}.judge(passage).value().encoding;
}

}  // namespace movetext::io
