#include "query/people/person_name.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "query/people/names.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

/// A family name that is shorter than this is never taken for the start of another: Berg is not Bergmann.
constexpr std::size_t shortest_cut_family = 8;

bool is_in_name_word(char byte) {
    return (byte & 0x80) != 0 || text::is_letter(byte) || text::is_digit(byte) || byte == '_';
}

bool one_opens_other(std::string_view a, std::string_view b) {
    return a.starts_with(b) || b.starts_with(a);
}

/// Only behind a whole name, since in "Adams, GM" the letters may be initials.
std::string_view without_title(std::string_view name) {
    constexpr std::string_view titles[] = {"GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"};
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos || std::ranges::find(titles, name.substr(space + 1)) == std::end(titles))
        return name;
    const std::string_view rest = name.substr(0, space);
    return !rest.ends_with(',') && rest.find_first_of(", ") != std::string_view::npos ? rest : name;
}

}  // namespace

PersonName::PersonName(std::string_view utf8) : titled_{without_title(utf8) != utf8} {
    std::string name = folded(without_title(utf8));
    std::erase(name, '\'');
    const std::size_t comma = name.find(',');
    const bool several = name.find_first_of(":;&+/(") != std::string::npos || name.rfind(',') != comma;
    std::vector<Word> words;
    std::size_t before_comma = 0;
    for (std::size_t begin = 0, end = 0; begin < name.size(); begin = ++end) {
        while (end < name.size() && is_in_name_word(name[end])) ++end;
        const std::string word = name.substr(begin, end - begin);
        if (word.empty()) continue;
        if (several || std::ranges::any_of(word, text::is_digit)) {
            exact_.append(word) += ' ';
        } else {
            // The Week in Chess writes two letters, with no space before them, where one would not do.
            const bool clipped = word.size() == 1 || (word.size() == 2 && begin > 0 && begin - 1 == comma);
            words.push_back({word, clipped || name[end] == '.'});
            before_comma += begin < comma ? 1 : 0;
            letters_ += text::count_characters(word);
        }
    }
    const auto read = [&](std::span<const Word> family, std::span<const Word> given, bool usual) {
        if (!readings_.empty() && family.size() == 1 && family[0].text.size() == 1) return;
        Reading& reading = readings_.emplace_back(
            Reading{.given = {given.begin(), given.end()}, .usual = usual, .crossed = has_comma_});
        for (const Word& word : family) reading.family += word.text;
    };
    const std::span<const Word> all{words};
    read(all.first(before_comma), all.subspan(before_comma), true);
    has_comma_ = before_comma < all.size();
    if (has_comma_) read(all.subspan(before_comma), all.first(before_comma), false);
    constexpr std::size_t most_words = 6;
    for (std::size_t cut = 1; !has_comma_ && cut < all.size() && all.size() <= most_words; ++cut) {
        read(all.first(cut), all.subspan(cut), false);
        read(all.subspan(cut), all.first(cut), true);
    }
}

template <class Test>
bool PersonName::any_readings(const PersonName& other, Test fit) const {
    return exact_ == other.exact_ && std::ranges::any_of(readings_, [&](const Reading& own) {
               return std::ranges::any_of(other.readings_, [&](const Reading& theirs) { return fit(own, theirs); });
           });
}

bool PersonName::shortens(const PersonName& fuller) const {
    return any_readings(fuller, [&](const Reading& own, const Reading& full) {
        if (own.crossed || full.crossed || own.family != full.family || own.given.size() > full.given.size())
            return false;
        if (own.given.empty()) return full.given.empty() || fuller.has_comma_;
        return std::equal(own.given.begin(), own.given.end(), full.given.begin(), [](const Word& a, const Word& b) {
            return a.abbreviated ? b.text.starts_with(a.text) : a.text == b.text;
        });
    });
}

bool PersonName::may_be(const PersonName& other, bool loosely) const {
    const auto is_cut = [](const Reading& cut, const Reading& whole) {
        return cut.given.empty() && cut.family.size() >= shortest_cut_family && whole.family.starts_with(cut.family);
    };
    const auto is_initial = [](const Word& word) { return text::count_characters(word.text) == 1; };
    const auto words_fit = [&](const Word& a, const Word& b) {
        return a.text == b.text || (one_opens_other(a.text, b.text) && (loosely || is_initial(a) || is_initial(b)));
    };
    return any_readings(other, [&](const Reading& a, const Reading& b) {
        const auto& [shorter, longer] = a.given.size() <= b.given.size() ? std::tie(a, b) : std::tie(b, a);
        if ((a.crossed || b.crossed) && (a.crossed == b.crossed || shorter.given.empty())) return false;
        if (a.family != b.family) return loosely && (is_cut(a, b) || is_cut(b, a));
        if (!std::equal(shorter.given.begin(), shorter.given.end(), longer.given.begin(), words_fit)) return false;
        if (loosely || a.given.size() == b.given.size()) return true;
        return !shorter.given.empty() && (longer.usual || is_initial(longer.given.back()));
    });
}

std::vector<std::vector<std::string>> PersonName::key_openings() const {
    std::vector<std::vector<std::string>> lists;
    for (const Reading& reading : readings_) {
        if (reading.crossed) continue;
        std::vector<std::string>& keys = lists.emplace_back(1, exact_ + reading.family + ',');
        for (const Word& word : reading.given)
            keys.push_back(keys.front() + std::to_string(keys.size()) + word.text + (word.abbreviated ? "" : "."));
    }
    return lists;
}

std::vector<std::string> PersonName::keys() const {
    std::vector<std::string> keys;
    for (const std::vector<std::string>& list : key_openings()) {
        for (const std::string& opening : list) keys.push_back(opening + '.');
    }
    return keys;
}

std::vector<std::string> PersonName::handles() const {
    std::vector<std::string> handles;
    for (const Reading& reading : readings_) {
        std::string handle = exact_ + reading.family.substr(0, shortest_cut_family);
        if (std::ranges::find(handles, handle) == handles.end()) handles.push_back(std::move(handle));
    }
    return handles;
}

}  // namespace movetext::query
