#include "syntax/results.hpp"

#include <cmath>

#include "syntax/characters.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {

namespace {

/// `1`, `1+`, `0.99`, `1/2` or `1 1/2`.
std::optional<double> points_in(std::string_view part) {
    part = text::trim(part);
    if (part.ends_with('+') || part.ends_with('-')) part.remove_suffix(1);
    if (part.starts_with('-')) part.remove_prefix(1);  // the standard writes some Goes results so
    const bool half = part.ends_with("1/2") || part.ends_with("½");
    if (half) part = text::trim(part.substr(0, part.size() - (part.ends_with('2') ? 3 : 2)));
    const auto whole = half && part.empty() ? 0 : text::parse_number(part);
    return whole ? std::optional{*whole + (half ? 0.5 : 0)} : std::nullopt;
}

}  // namespace

std::optional<std::array<double, 2>> points_of(std::string_view result) {
    constexpr std::size_t longest = 20;
    for (std::size_t dash = 1; dash < result.size() && result.size() <= longest; ++dash) {
        const auto first = result[dash] == '-' ? points_in(result.substr(0, dash)) : std::nullopt;
        if (const auto second = first ? points_in(result.substr(dash + 1)) : std::nullopt)
            return std::array{*first, *second};
    }
    return std::nullopt;
}

bool closes_everywhere(std::string_view result, const games::TextForms& forms) {
    const std::string_view standard = standard_result(result, forms);
    return !standard.empty() && outcome_of(standard) != Outcome::half_against_none;
}

bool is_score(std::string_view word) {
    const std::size_t dash = word.find('-');
    return dash <= 2 && word.size() - dash <= 3 && text::parse_count(word.substr(0, dash)) &&
           text::parse_count(word.substr(dash + 1));
}

std::string_view standard_result(std::string_view word, const games::TextForms& forms) {
    if (word == "1-0" || word == "1:0") return "1-0";
    if (word == "0-1" || word == "0:1") return "0-1";
    if (word == "1/2-1/2" || word == "1/2" || word == "1/2:1/2" || word == "0.5-0.5" || word == "0.5:0.5") {
        return "1/2-1/2";
    }
    if (word == "*") return "*";
    if (word == "1/2-0" || word == "1/2:0" || word == "0.5-0" || word == "0.5:0") return "1/2-0";
    if (word == "0-1/2" || word == "0:1/2" || word == "0-0.5" || word == "0:0.5") return "0-1/2";
    if (forms.doubled_results) {
        for (const std::string_view result : {"2-0", "0-2", "1-1", "0-0"}) {
            if (word == result) return result;
        }
    }
    return forms.scores_as_results && is_score(word) ? word : std::string_view{};
}

std::string result_of_tag(std::string_view value, const games::TextForms& forms) {
    if (const auto standard = standard_result(value, forms); !standard.empty()) return std::string{standard};
    std::string plain;
    for (std::string_view rest = value; !rest.empty();) {
        const auto [code, size] = text::first_character(rest);
        if (!is_blank(code)) plain += plain_form(code).empty() ? rest.substr(0, size) : plain_form(code);
        rest.remove_prefix(size);
    }
    const auto standard = standard_result(plain, forms);
    return std::string{standard.empty() ? text::trim(value) : standard};
}

std::optional<Outcome> outcome_of(std::string_view result) {
    if (result == "*") return Outcome::open;
    if (result == "1/2-1/2") return Outcome::draw;
    if (result == "1/2-0" || result == "0-1/2") return Outcome::half_against_none;
    if (!is_score(result)) {
        // PDN's special results share out the two points of a draw.
        const auto points = points_of(result);
        const bool shared =
            points && (*points)[0] > 0 && (*points)[1] > 0 && std::abs((*points)[0] + (*points)[1] - 2) < 0.001;
        return shared ? std::optional{Outcome::draw} : std::nullopt;
    }
    const std::size_t dash = result.find('-');
    const int first = text::parse_count(result.substr(0, dash)).value_or(0);
    const int second = text::parse_count(result.substr(dash + 1)).value_or(0);
    if (first == second) return first == 0 ? Outcome::both_lose : Outcome::draw;
    return first > second ? Outcome::first_wins : Outcome::second_wins;
}

}  // namespace movetext::syntax
