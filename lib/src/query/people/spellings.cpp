#include "query/people/spellings.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "query/fields/fields.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::query {

void Spellings::Career::add(const Career& other) {
    first_year = std::min(first_year, other.first_year);
    last_year = std::max(last_year, other.last_year);
    if (fide_id.empty()) fide_id = other.fide_id;
}

bool Spellings::Career::may_be(const Career& other) const {
    constexpr int longest_career = 85;
    if (!fide_id.empty() && !other.fide_id.empty()) return fide_id == other.fide_id;
    const bool overlap = first_year <= other.last_year && other.first_year <= last_year;
    return overlap || last_year == 0 || other.last_year == 0 ||
           std::max(last_year, other.last_year) - std::min(first_year, other.first_year) <= longest_career;
}

/// The most letters, then no title, then accents, then the form "Adler, Ruth" that PGN asks for, then the commonest.
auto Spellings::Spelling::merit() const {
    const bool mixed_case =
        std::ranges::any_of(written, text::is_lower) && std::ranges::any_of(written, text::is_upper);
    return std::tuple{
        name.letters(), !name.titled(), !text::is_ascii(written), written.find(", ") != std::string::npos, mixed_case,
        games,          written};
}

Spellings::Spelling* Spellings::count(std::string_view name) {
    if (record::is_unknown(name)) return nullptr;
    auto known = spellings_.find(name);
    if (known == spellings_.end()) known = spellings_.emplace(name, Spelling{PersonName{name}}).first;
    known->second.written = known->first;
    ++known->second.games;
    return &known->second;
}

Spellings::Spelling* Spellings::add_player(const record::Game& game, games::Side side) {
    Spelling* const spelling = count(game.side_tag(side).value_or(""));
    if (spelling == nullptr) return nullptr;
    const int year = text::parse_count(game.known_tag("Date").substr(0, 4)).value_or(0);
    const std::string_view id = game.side_tag(side, "FideId").value_or("");
    const bool is_dated = year >= 1000;
    spelling->career.add(
        {is_dated ? year : INT_MAX, is_dated ? year : 0, text::parse_count(id).value_or(0) > 0 ? std::string{id} : ""});
    return spelling;
}

void Spellings::add(const record::Game& game) {
    Spelling* const white = add_player(game, games::Side::white);
    Spelling* const black = add_player(game, games::Side::black);
    if (white == nullptr || black == nullptr) return;
    for (const auto& [own, other] : {std::pair{white, black}, std::pair{black, white}}) {
        if (own != other && own->name.shortens(other->name) && std::ranges::count(own->opponents, other) == 0)
            own->opponents.push_back(other);
    }
}

/// With the spelling itself. It looks only at the names that share its rarest word.
std::vector<const Spellings::Spelling*> Spellings::fuller_forms(const Spelling& spelling, const Index& index) {
    std::vector<const Spelling*> fuller{&spelling};
    for (const std::vector<std::string>& openings : spelling.name.key_openings()) {
        std::span<const Index::value_type> fewest = index;
        for (const std::string& opening : openings) {
            const auto first = std::ranges::lower_bound(index, opening, {}, &Index::value_type::first);
            const auto last = std::partition_point(first, index.end(),
                                                   [&](const auto& entry) { return entry.first.starts_with(opening); });
            if (last - first < std::ssize(fewest)) fewest = {first, last};
        }
        for (const auto& [key, other] : fewest) {
            if (other != &spelling && spelling.name.shortens(other->name) && spelling.career.may_be(other->career))
                fuller.push_back(other);
        }
    }
    return fuller;
}

Spellings::Groups Spellings::groups() const {
    Index index;
    for (const auto& [written, spelling] : spellings_) {
        for (std::string& key : spelling.name.keys()) index.emplace_back(std::move(key), &spelling);
    }
    std::ranges::sort(index);

    Groups groups;
    std::map<const Spelling*, Career> careers;  // of each fullest form, with those that have joined it
    for (const auto& [written, spelling] : spellings_) {
        if (spelling.name.letters() == 0) continue;
        const std::vector<const Spelling*> fuller = fuller_forms(spelling, index);
        const Spelling* best = *std::ranges::max_element(fuller, {}, [](const Spelling* one) { return one->merit(); });
        const bool is_one =
            std::ranges::all_of(fuller, [&](const Spelling* other) { return other->name.shortens(best->name); });
        if (is_one && best == &spelling) continue;
        Career& career = careers.emplace(best, best->career).first->second;
        const bool met_itself = std::ranges::any_of(
            spelling.opponents, [&](const Spelling* other) { return other->name.shortens(best->name); });
        if (!is_one || met_itself || !career.may_be(spelling.career)) {
            groups.ambiguous.push_back(written);
            continue;
        }
        career.add(spelling.career);
        groups.fullest.emplace(written, best->written);
    }
    return groups;
}

}  // namespace movetext::query
