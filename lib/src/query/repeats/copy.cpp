#include "query/repeats/copy.hpp"

#include <xxhash.h>

#include <algorithm>

#include "games/board/key.hpp"
#include "io/scratch/packing.hpp"
#include "query/fields/fields.hpp"
#include "record/commands.hpp"
#include "syntax/results.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

/// In half-moves. Two players may well play a shorter game twice.
constexpr std::size_t shortest_telling_game = 20;

/// Opens a key that lists the moves, so that the key of a copy cut short is the beginning of the whole game's.
constexpr char open_ended = 'L';

bool breaks_off(const record::Game& game) {
    if (game.valid) return false;
    const auto* end = game.nodes.data() + game.nodes.size();
    for (const record::Node* node = game.nodes.data(); node != end; node = node->next()) {
        if (!node->played) return true;
    }
    return !game.closed;
}

std::string hashed_key(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    std::string key = "H";
    io::pack(std::uint64_t{hash.low64}, key);
    io::pack(static_cast<std::uint32_t>(hash.high64), key);
    return key;
}

std::string key_of_text(const record::Game& game) {
    std::string words;
    for (const std::string_view word : text::words(game.source)) words.append(word) += ' ';
    return hashed_key(words);
}

std::string key_of_moves(const record::Game& game, record::Walker& walker) {
    // The moves that every copy must have go into one number, which keeps the keys short and quick to compare.
    std::uint64_t opening = games::fold_key(walker.start(game).key(), std::hash<std::string>{}(game.variant->name));
    std::vector<games::MoveCode> rest;
    rest.reserve(game.plies);
    std::size_t plies = 0;
    for (const record::Move move : game.main_line().moves()) {
        if (!move.counts()) continue;  // a pass that a record may as well leave out
        games::MoveCode code = move.code();
        if (!move.notes.set_ups().empty())
            code ^= static_cast<games::MoveCode>(std::hash<std::string_view>{}(game.set_up(move.notes)));
        if (++plies <= shortest_telling_game) {
            opening = games::fold_key(opening, code);
        } else {
            rest.push_back(code);
        }
    }
    if (plies == 0) opening = games::fold_key(opening, std::hash<std::string_view>{}(game.known_tag("Event")));
    std::string key{open_ended};
    io::pack(opening, key);
    return key.append(reinterpret_cast<const char*>(rest.data()), rest.size() * sizeof(games::MoveCode));
}

bool is_one_day(Period date) {
    return date.first != 0 && date.first == date.last;
}

std::string_view first_known(const record::Game& game, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const std::string_view value = game.known_tag(name); !value.empty()) return value;
    }
    return {};
}

std::string_view address_of(const record::Game& game) {
    for (const std::string_view name : {"GameURL", "Link", "ChapterURL", "URL", "Site"}) {
        std::string_view address = game.known_tag(name);
        for (const std::string_view start : {"https://", "http://", "www."})
            address.remove_prefix(address.starts_with(start) ? start.size() : 0);
        address = address.substr(0, address.find_last_not_of('/', address.find('#') - 1) + 1);
        const std::size_t slash = address.find('/');
        if (slash != std::string_view::npos && address.find('.') < slash && address.find(' ') == std::string_view::npos)
            return address;
    }
    return {};
}

/// ChessBase gives a game a new GameId, of 16 digits, each time that it is taken into a database.
std::string_view game_number(const record::Game& game) {
    const std::string_view number = first_known(game, {"FICSGamesDBGameNo", "GameId"});
    return number.size() >= 15 && std::ranges::all_of(number, text::is_digit) ? "" : number;
}

bool has_real_moves(const record::Game& game) {
    return std::ranges::any_of(game.nodes, [](const record::Node& node) {
        return node.kind == record::Node::Kind::move && (node.signs & games::sign::pass) == 0;
    });
}

/// A page of a course has no result, and often no moves but a pass to hang its text on.
std::string notes_of(const record::Game& game) {
    const bool has_moves = has_real_moves(game);
    if (has_moves && game.result != "*") return {};
    std::string notes;
    int depth = 0;
    for (const record::Node& node : game.nodes) {
        if (!node.played) continue;
        depth += node.kind == record::Node::Kind::open ? 1 : node.kind == record::Node::Kind::close ? -1 : 0;
        if (node.kind == record::Node::Kind::move && depth > 0) io::pack(node.value, notes);
        if (node.kind != record::Node::Kind::comment) continue;
        const std::string comment = game.text(node);
        for (const std::string& prose : record::split_commands({&comment, 1}).prose) notes.append(prose) += ' ';
    }
    return notes.empty() && (has_moves || game.result != "*") ? "" : hashed_key(notes);
}

/// Whether the values agree as far as both go: `3` and `03.1`, or `9:05` and `09:05:30 CET`.
bool parts_agree(std::string_view a, std::string_view b) {
    const auto take_part = [](std::string_view& rest) {
        const std::string_view part = rest.substr(0, rest.find_first_of(".: "));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        return part.substr(std::min(part.find_first_not_of('0'), part.size()));
    };
    while (!a.empty() && !b.empty()) {
        const std::string_view one = take_part(a);
        const std::string_view other = take_part(b);
        if (one != other && !one.starts_with('?') && !other.starts_with('?')) return false;
    }
    return true;
}

bool differ(const Copy& a, const Copy& b, Copy::Fact fact) {
    return !a.facts[fact].empty() && !b.facts[fact].empty() && a.facts[fact] != b.facts[fact];
}

bool may_be_played_twice(const Copy& copy) {
    const bool drawn = syntax::outcome_of(copy.facts[Copy::result]) == syntax::Outcome::draw;
    return copy.plies < (drawn ? 3 : 1) * shortest_telling_game;
}

/// Whether something that both state tells them apart.
bool are_two_games(const Copy& a, const Copy& b, bool same_moves) {
    if (a.date.first != 0 && b.date.first != 0 && (a.date.last < b.date.first || b.date.last < a.date.first))
        return true;
    for (const Copy::Fact fact : {Copy::utc_time, Copy::start_time, Copy::end_time, Copy::board}) {
        if (!parts_agree(a.facts[fact], b.facts[fact])) return true;
    }
    if (differ(a, b, Copy::chapter) || differ(a, b, Copy::number) || (same_moves && differ(a, b, Copy::notes)))
        return true;
    if (differ(a, b, Copy::result) &&
        syntax::outcome_of(a.facts[Copy::result]) != syntax::outcome_of(b.facts[Copy::result]))
        return true;

    // Each source has its own addresses, its own names for an event and its place, and its own order of the boards.
    const auto host = [](const Copy& copy) {
        return copy.facts[Copy::address].substr(0, copy.facts[Copy::address].find('/'));
    };
    if (differ(a, b, Copy::address) && host(a) == host(b)) return true;
    const bool other_event = differ(a, b, Copy::event);
    const auto round = [&](const Copy& copy) {
        return copy.facts[Copy::round].substr(
            0, other_event && !may_be_played_twice(a) ? copy.facts[Copy::round].find('.') : SIZE_MAX);
    };
    if (!parts_agree(round(a), round(b))) return true;
    return other_event && differ(a, b, Copy::site) && may_be_played_twice(a) &&
           !(is_one_day(a.date) && is_one_day(b.date));
}

/// Two players may well follow one opening twice, so a shorter game with a result must be of the same occasion.
bool may_be_cut(const Copy& cut, const Copy& whole) {
    if (cut.facts[Copy::result].empty()) return true;
    if (whole.facts[Copy::result].empty() && !cut.broken_off) return false;  // each has what the other lacks
    const bool same_round =
        cut.facts[Copy::event] == whole.facts[Copy::event] &&
        (!may_be_played_twice(cut) || (!cut.facts[Copy::round].empty() && !whole.facts[Copy::round].empty()));
    return same_round || (is_one_day(cut.date) && is_one_day(whole.date));
}

}  // namespace

PackedCopy PackedCopy::of(const record::Game& game, record::Walker& walker, Likeness likeness) {
    Copy copy{.date = date_of(game).value_or(Period{}),
              .plies = static_cast<std::uint32_t>(game.plies),
              .broken_off = breaks_off(game)};
    const std::string notes = notes_of(game);
    copy.facts = {game.side_tag(games::Side::white).value_or(""),
                  game.side_tag(games::Side::black).value_or(""),
                  game.known_tag("Event"),
                  game.known_tag("Site"),
                  game.known_tag("Round"),
                  address_of(game),
                  game.known_tag("UTCTime"),
                  first_known(game, {"StartTime", "GameStartTime", "Time"}),
                  first_known(game, {"EndTime", "GameEndTime"}),
                  game.known_tag("Board"),
                  game.result == "*" ? game.known_tag("ChapterName") : "",
                  game_number(game),
                  notes,
                  game.result == "*" ? "" : std::string_view{game.result}};
    const bool telling = game.has_board && game.plies >= shortest_telling_game;
    const bool by_moves = game.valid || (telling && (likeness.loose || (likeness.forgives_errors && !copy.broken_off)));
    PackedCopy packed{by_moves ? key_of_moves(game, walker) : key_of_text(game)};
    if (by_moves && !(likeness.loose && telling)) packed.key = hashed_key(packed.key);
    packed.facts.reserve(192);
    copy.pack_facts(packed.facts);
    return packed;
}

bool PackedCopy::needs_text(const record::Game& game) {
    return !game.valid || game.result == "*" || !has_real_moves(game);
}

void Copy::pack_facts(std::string& out) const {
    for (const std::string_view fact : facts) io::pack_text(fact, out);
    for (const int day : {date.first, date.last}) io::pack(static_cast<std::uint32_t>(day), out);
    io::pack(plies, out);
    io::pack(static_cast<std::uint8_t>(broken_off), out);
}

Copy Copy::unpack(std::string_view key, std::string_view& bytes) {
    Copy copy{key};
    for (std::string_view& fact : copy.facts) fact = io::unpack_text(bytes);
    for (int* day : {&copy.date.first, &copy.date.last}) *day = static_cast<int>(io::unpack<std::uint32_t>(bytes));
    copy.plies = io::unpack<std::uint32_t>(bytes);
    copy.broken_off = io::unpack<std::uint8_t>(bytes) != 0;
    return copy;
}

PersonName Copy::person(Fact side) const {
    // One source puts a player's team in parentheses, and another before the name.
    std::string name{facts[side]};
    for (const std::string_view sign : {"(", ")", "（", "）"}) {
        for (std::size_t at = 0; (at = name.find(sign, at)) != std::string::npos;)
            name.replace(at, sign.size(), sign.size(), ' ');
    }
    return PersonName{name};
}

bool Copy::repeats(const Copy& game, bool loose) const {
    if (!game.key.starts_with(key)) return false;
    const bool cut = key != game.key || (broken_off && key[0] == open_ended);
    const auto same_person = [&](Fact side) {
        return facts[side] == game.facts[side] || person(side).may_be(game.person(side), loose);
    };
    return !are_two_games(*this, game, !cut) && (!cut || may_be_cut(*this, game)) && same_person(white) &&
           same_person(black);
}

bool Copy::learn_from(const Copy& copy) {
    const Copy before = *this;
    for (std::size_t fact = 0; fact < fact_count; ++fact) {
        const std::string_view told = copy.facts[fact];
        if (told == facts[fact]) continue;
        const bool is_name = fact == white || fact == black;
        const bool is_fuller = facts[fact].empty() || (fact == round && told.size() > facts[fact].size());
        if (is_name ? PersonName{told}.letters() > PersonName{facts[fact]}.letters() : is_fuller) facts[fact] = told;
    }
    if (date.first == 0 || (copy.date.first >= date.first && copy.date.last <= date.last)) date = copy.date;
    return facts != before.facts || date.first != before.date.first || date.last != before.date.last;
}

bool may_be_copies(std::string_view first_key, std::string_view later_key) {
    return first_key.front() == open_ended ? later_key.starts_with(first_key) : later_key == first_key;
}

}  // namespace movetext::query
