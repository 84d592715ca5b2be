#include "syntax/results.hpp"

#include "syntax/characters.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {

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
    if (!is_score(result)) return std::nullopt;
    const std::size_t dash = result.find('-');
    const int first = text::parse_count(result.substr(0, dash)).value_or(0);
    const int second = text::parse_count(result.substr(dash + 1)).value_or(0);
    if (first == second) return first == 0 ? Outcome::both_lose : Outcome::draw;
    return first > second ? Outcome::first_wins : Outcome::second_wins;
}

}  // namespace movetext::syntax
