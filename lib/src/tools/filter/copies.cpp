#include "tools/filter/copies.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "games/board/key.hpp"
#include "io/scratch/packing.hpp"
#include "query/fields/fields.hpp"
#include "query/people/person_name.hpp"
#include "query/repeats/fingerprint.hpp"

namespace movetext::tools {
namespace {

using games::Side;
using query::shortest_telling_game;

/// Opens a key that lists the moves, so that the key of a copy cut short is the beginning of the whole game's.
constexpr char open_ended = 'L';

Copy::Merit merit_of(const record::Game& game) {
    std::size_t notes = game.nodes.size() - std::min(game.plies, game.nodes.size());
    std::size_t commands = 0;
    std::string buffer;
    for (const record::Node& node : std::span{game.nodes}.first(notes > 0 ? game.nodes.size() : 0)) {
        if (node.kind != record::Node::Kind::comment || !node.played) continue;
        const std::string_view words = game.text(node, buffer);
        commands += words.starts_with("[%") && words.ends_with(']') ? 1 : 0;
    }
    const auto tags = std::ranges::count_if(game.tags, [](const auto& tag) { return !record::is_unknown(tag.value); });
    const auto number = [](auto count) { return static_cast<std::uint32_t>(count); };
    return {number(game.valid), number(game.plies), number(notes - std::min(notes, commands)), number(commands),
            number(tags)};
}

bool breaks_off(const record::Game& game) {
    if (game.valid) return false;
    const auto* end = game.nodes.data() + game.nodes.size();
    for (const record::Node* node = game.nodes.data(); node != end; node = node->next()) {
        if (!node->played) return true;
    }
    return !game.closed;
}

std::string key_of_copy(const record::Game& game, record::Walker& walker, bool loose, bool broken_off) {
    const bool telling = game.has_board && game.plies >= shortest_telling_game;
    const bool by_moves = game.valid || (telling && (loose || !broken_off));
    std::string key;
    if (!by_moves || !loose) {
        const auto print =
            by_moves ? query::Fingerprint::of_main_line(game, walker) : query::Fingerprint::of(game, walker);
        key += 'H';
        for (const std::uint64_t half : print.hash) io::pack(half, key);
        return key;
    }
    key.reserve(sizeof(games::MoveCode) * game.plies + 16);
    key += telling ? open_ended : 'S';
    // The moves that every copy must have go into a hash, which keeps the keys short and quick to compare.
    std::uint64_t opening = games::fold_key(walker.start(game).key(), std::hash<std::string>{}(game.variant->name));
    std::size_t plies = 0;
    for (const record::Move move : game.main_line().moves()) {
        std::uint64_t code = move.code();
        if (!move.notes.set_ups().empty()) code ^= std::hash<std::string_view>{}(game.set_up(move.notes));
        if ((move.signs() & games::sign::uncounted) != 0) continue;  // a pass that a record may as well leave out
        if (++plies <= shortest_telling_game) opening = games::fold_key(opening, code);
        if (plies == shortest_telling_game) io::pack(opening, key);
        if (plies > shortest_telling_game) io::pack(static_cast<games::MoveCode>(code), key);
    }
    if (!telling) io::pack(opening, key);
    for (const std::string_view name : {"Event", "Date", "Round"}) {
        if (game.plies == 0) io::pack_text(query::tag_value(game, name).value_or(""), key);
    }
    return key;
}

bool is_one_day(query::Period date) {
    return date.first != 0 && date.first == date.last;
}

/// The rule of plain --unique.
bool same_moves_fit(const Copy& a, const Copy& b) {
    const int year = a.date.year().value_or(0);
    const int other_year = b.date.year().value_or(0);
    if (a.plies() < shortest_telling_game && is_one_day(a.date) && is_one_day(b.date))
        return a.date.first == b.date.first;
    return year == other_year || year == 0 || other_year == 0;
}

/// Two players may well follow one opening twice, so nothing else may speak against it.
bool cut_copy_fits(const Copy& cut, const Copy& whole) {
    const auto fit = [](const std::string& a, const std::string& b) {
        return a.empty() || b.empty() || a == b || a.starts_with(b + ".") || b.starts_with(a + ".");
    };
    const bool dates_fit = cut.date.first == 0 || whole.date.first == 0 ||
                           (cut.date.first <= whole.date.last && whole.date.first <= cut.date.last);
    if (!dates_fit || !fit(cut.round, whole.round) || !fit(cut.time, whole.time)) return false;
    if (cut.result == "*") return true;
    const bool may_be_quick_draw = cut.result == "1/2-1/2" && cut.plies() < 3 * shortest_telling_game;
    const bool same_round =
        cut.event == whole.event && (!may_be_quick_draw || (!cut.round.empty() && !whole.round.empty()));
    const bool same_occasion = same_round || (is_one_day(cut.date) && is_one_day(whole.date));
    return same_occasion && (cut.result == whole.result || whole.result == "*");
}

/// A copy with its names taken apart.
struct NamedCopy {
    const Copy* copy;
    std::vector<query::LooseName> plain;
    std::vector<query::PersonName> loose;

    NamedCopy(const Copy& its_copy, bool loosely) : copy{&its_copy} {
        for (const std::string& player : copy->players) {
            if (loosely) loose.emplace_back(player);
            if (!loosely) plain.emplace_back(player);
        }
    }

    /// `other` is no shorter.
    bool repeats(const NamedCopy& other) const {
        if (!other.copy->key.starts_with(copy->key)) return false;
        const bool cut = copy->key != other.copy->key || (copy->broken_off && copy->key[0] == open_ended);
        if (!(cut ? cut_copy_fits(*copy, *other.copy) : same_moves_fit(*copy, *other.copy))) return false;
        return loose.empty() ? plain[0].agrees_with(other.plain[0]) && plain[1].agrees_with(other.plain[1])
                             : loose[0].may_be(other.loose[0]) && loose[1].may_be(other.loose[1]);
    }

    bool tells_no_more_than(const NamedCopy& other) const {
        const auto facts = [](const Copy& c) { return std::tie(c.key, c.players, c.date.first, c.date.last); };
        return facts(*copy) == facts(*other.copy);
    }
};

}  // namespace

Copy Copy::of(const record::Game& game, record::Walker& walker, bool loose) {
    Copy copy{.event = std::string{game.known_tag("Event")},
              .round = std::string{game.known_tag("Round")},
              .time = std::string{game.known_tag("UTCTime")},
              .result = game.result,
              .date = query::date_of(game).value_or(query::Period{}),
              .merit = merit_of(game),
              .broken_off = breaks_off(game)};
    for (const Side side : {Side::white, Side::black})
        copy.players[index(side)] = query::side_tag(game, side).value_or("");
    copy.key = key_of_copy(game, walker, loose, copy.broken_off);
    return copy;
}

void Copy::pack(std::string& out) const {
    for (const std::string* words : {&players[0], &players[1], &event, &round, &time, &result})
        io::pack_text(*words, out);
    for (const int day : {date.first, date.last}) io::pack(static_cast<std::uint32_t>(day), out);
    for (const std::uint32_t number : merit) io::pack(number, out);
    io::pack(static_cast<std::uint8_t>(broken_off), out);
}

Copy Copy::unpack(std::string_view key, std::string_view& bytes) {
    Copy copy{std::string{key}};
    for (std::string* words : {&copy.players[0], &copy.players[1], &copy.event, &copy.round, &copy.time, &copy.result})
        *words = io::unpack_text(bytes);
    for (int* day : {&copy.date.first, &copy.date.last}) *day = static_cast<int>(io::unpack<std::uint32_t>(bytes));
    for (std::uint32_t& number : copy.merit) number = io::unpack<std::uint32_t>(bytes);
    copy.broken_off = io::unpack<std::uint8_t>(bytes) != 0;
    return copy;
}

bool may_be_copies(std::string_view first_key, std::string_view later_key) {
    return first_key.front() == open_ended ? later_key.starts_with(first_key) : later_key == first_key;
}

std::vector<std::vector<std::size_t>> group_copies(std::span<const Copy* const> copies, bool loose) {
    // The longest come first, so that a short copy cannot join two games that part later.
    std::vector<std::size_t> order(copies.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return copies[index]->key.size(); });

    std::vector<std::vector<std::size_t>> games;
    // A copy must fit all of these, or "Polgar, S" would take both Susan's game and Sofia's for its own.
    std::vector<std::vector<NamedCopy>> witnesses;
    std::map<std::string, std::set<std::size_t>> games_by_white;
    for (const std::size_t index : order) {
        NamedCopy named{*copies[index], loose};
        const auto handles = loose ? named.loose[0].handles() : std::vector<std::string>(1);
        const auto fits = [&](std::size_t game) {
            return std::ranges::all_of(witnesses[game], [&](const NamedCopy& other) { return named.repeats(other); });
        };
        std::size_t game = games.size();
        for (const std::string& handle : handles) {
            const std::set<std::size_t>& known = games_by_white[handle];
            if (const auto found = std::ranges::find_if(known, fits); found != known.end())
                game = std::min(game, *found);
        }
        if (game == games.size()) {
            games.emplace_back();
            witnesses.emplace_back();
            for (const std::string& handle : handles) games_by_white[handle].insert(game);
        }
        games[game].push_back(index);
        if (std::ranges::none_of(witnesses[game],
                                 [&](const NamedCopy& other) { return named.tells_no_more_than(other); }))
            witnesses[game].push_back(std::move(named));
    }
    return games;
}

std::string_view advantage(const Copy::Merit& better, const Copy::Merit& worse) {
    constexpr std::array<std::string_view, 5> words{"is valid", "is longer", "has more annotation",
                                                    "has more clocks or evaluations", "has more tags"};
    return words.at(static_cast<std::size_t>(std::ranges::mismatch(better, worse).in1 - better.begin()));
}

}  // namespace movetext::tools
