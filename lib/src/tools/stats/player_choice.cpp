#include "tools/stats/player_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/index/dictionary.hpp"
#include "query/people/names.hpp"
#include "reader/suggestions.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/index/use.hpp"
#include "tools/side_reading.hpp"

namespace movetext::stats {
namespace {

constexpr std::size_t most_names_listed = 8;

std::string plain_name(std::string_view name) {
    return query::folded(query::as_it_looks(name));
}

std::vector<std::string> words_of_name(std::string plain) {
    std::erase(plain, '\'');
    std::ranges::replace_if(
        plain, [](char c) { return (c & 0x80) == 0 && !text::is_letter(c) && !text::is_digit(c); }, ' ');
    const std::vector<std::string_view> words = text::words(plain);
    return {words.begin(), words.end()};
}

std::string quoted_names(const std::vector<std::string>& names) {
    std::vector<std::string> quoted;
    for (const std::string& name : names) {
        if (quoted.size() < most_names_listed) quoted.push_back('"' + text::printable(name) + '"');
    }
    if (quoted.size() < names.size()) quoted.push_back(fmt::format("{} more", names.size() - quoted.size()));
    return text::list_in_words(quoted, "and");
}

}  // namespace

PlayerChoice::PlayerChoice(const std::string& name, std::optional<games::Side> side)
    : name_{name}, plain_{plain_name(name)}, person_{name}, side_{side} {}

std::string PlayerChoice::condition() const {
    // Two spellings of a name share its family name, which holds one of these words, though perhaps with signs in it.
    std::vector<std::string> patterns;
    for (const std::string& word : words_of_name(plain_)) {
        if (word.size() == 1) continue;
        std::string& pattern = patterns.emplace_back();
        for (const char letter : word) pattern += (pattern.empty() ? "" : "[^a-z]*") + std::string{letter};
    }
    // A name with letters outside ASCII is left to compare(), which knows how they fold.
    patterns.emplace_back("[^ -~]");
    const bool selective = patterns.size() > 1 && text::is_ascii(plain_);
    return fmt::format("player ~ \"{}\"", selective ? text::join(patterns, "|") : ".");
}

std::vector<PlayerChoice::Seat> PlayerChoice::keep_own(std::vector<record::Game>& games) {
    pipeline::index::TextDictionary names;
    std::vector<std::optional<bool>> comparisons;  // by those
    const auto compare_once = [&](std::string_view name) {
        const std::size_t number = names.add(name);
        if (number == comparisons.size()) comparisons.push_back(compare(name));
        return comparisons[number];
    };
    std::vector<Seat> seats;
    for (record::Game& game : games) {
        std::optional<Seat> seat;
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            const auto name = game.side_tag(side);
            const auto exact = name && !record::is_unknown(*name) ? compare_once(*name) : std::nullopt;
            if (exact && side_.value_or(side) == side && (!seat || (*exact && !seat->exact))) seat = Seat{side, *exact};
        }
        if (!seat) continue;
        if (&game != &games[seats.size()]) std::swap(game, games[seats.size()]);
        seats.push_back(*seat);
    }
    games.resize(seats.size());
    return seats;
}

std::optional<bool> PlayerChoice::compare(std::string_view name) {
    const std::string plain = plain_name(name);
    const bool exact = plain == plain_;
    if (!exact && !person_.may_be(query::PersonName{name}, false)) {
        if (!any_fits_) note_miss(name, plain);
        return std::nullopt;
    }
    const std::scoped_lock lock{mutex_};
    fitting_.emplace(name);
    any_fits_ = true;
    has_exact_ |= exact;
    return exact;
}

void PlayerChoice::note_miss(std::string_view name, const std::string& plain) {
    constexpr int far = 3;
    constexpr std::size_t longest_name = 100;
    if (plain.size() > longest_name) return;
    // First by the slips in the word that is found best, which is most often the family name.
    int slips = plain.find(plain_) != std::string::npos ? 1 : far;
    const std::vector<std::string> theirs = words_of_name(plain);
    for (const std::string& own : words_of_name(plain_)) {
        for (const std::string& word : theirs) {
            if (own.size() > 2 || own == plain_) slips = std::min(slips, reader::typing_distance(own, word));
        }
    }
    if (slips == far) return;
    const std::scoped_lock lock{mutex_};
    nearest_.emplace(far * slips + reader::typing_distance(plain_, plain), name);
    if (nearest_.size() > most_names_listed) nearest_.erase(std::prev(nearest_.end()));
}

void PlayerChoice::look_at_all_names(tools::Context& context) {
    tools::SideReading again{context, "--player", context.settings.paths};
    again.context().settings.selection = context.settings.selection;
    again.context().reading.wanted = [](const record::Game& /*game*/) { return false; };
    again.context().quiet = true;  // the first reading has said why an index is passed over
    if (!context.settings.indexes.empty()) {
        tools::use_indexes(again.context(),
                           {.detail = pipeline::index::Detail::tags, .tags = {{"White", "Black", "Red", "P1", "P2"}}});
    }
    constexpr std::size_t most_remembered = 200'000;
    pipeline::index::TextDictionary seen;
    again.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&] {
            if (seen.size() > most_remembered) seen = {};
            for (const record::Game& game : batch.games) {
                for (const games::Side side : {games::Side::white, games::Side::black}) {
                    const std::string_view name = game.side_tag(side).value_or("");
                    if (const std::size_t known = seen.size(); !record::is_unknown(name) && seen.add(name) == known)
                        compare(name);
                }
            }
        };
    });
}

bool PlayerChoice::settle(tools::Context& context) {
    const std::string asked = fmt::format("--player: \"{}\"", text::printable(name_));
    if (fitting_.empty()) {
        // A shard may well have none of a player's games.
        if (context.settings.shard.count > 1) return false;
        if (can_be_read_again(context)) look_at_all_names(context);
        if (any_fits_) return false;  // --where has left none of the games
        std::vector<std::string> nearest;
        for (const auto& [distance, name] : nearest_) nearest.push_back(name);
        if (nearest.empty()) throw tools::UsageError{"{} fits no one", asked};
        throw tools::UsageError{"{} fits no one; nearest {} {}", asked, nearest.size() == 1 ? "is" : "are",
                                quoted_names(nearest)};
    }
    const std::vector<std::string> names{fitting_.begin(), fitting_.end()};
    const std::vector<query::PersonName> people{names.begin(), names.end()};
    const bool one_person = std::ranges::all_of(people, [&](const query::PersonName& one) {
        return std::ranges::all_of(people,
                                   [&](const auto& other) { return &one == &other || one.may_be(other, false); });
    });
    if (!one_person && !has_exact_) throw tools::UsageError{asked + " fits several people: " + quoted_names(names)};
    if (!one_person) {
        context.note(fmt::format("{} is taken as it is spelled, since it fits {}", asked, quoted_names(names)));
    } else if (names.size() > 1 || !has_exact_) {
        context.note(fmt::format("{} stands for {}", asked, quoted_names(names)));
    }
    return !one_person;
}

bool can_be_read_again(tools::Context& context) {
    return std::ranges::all_of(context.outputs.inputs().inputs,
                               [](const io::Input& input) { return input.size.has_value(); });
}

}  // namespace movetext::stats
