#include "query/repeats/copy.hpp"

#include <xxhash.h>

#include "games/board/key.hpp"
#include "io/scratch/packing.hpp"
#include "query/fields/fields.hpp"
#include "query/people/person_name.hpp"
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
        if ((move.signs() & games::sign::uncounted) != 0) continue;  // a pass that a record may as well leave out
        games::MoveCode code = move.code();
        if (!move.notes.set_ups().empty())
            code ^= static_cast<games::MoveCode>(std::hash<std::string_view>{}(game.set_up(move.notes)));
        if (++plies <= shortest_telling_game) {
            opening = games::fold_key(opening, code);
        } else {
            rest.push_back(code);
        }
    }
    for (const std::string_view name : {"Event", "Date", "Round"}) {
        if (plies == 0) opening = games::fold_key(opening, std::hash<std::string_view>{}(game.known_tag(name)));
    }
    std::string key{open_ended};
    io::pack(opening, key);
    return key.append(reinterpret_cast<const char*>(rest.data()), rest.size() * sizeof(games::MoveCode));
}

bool is_one_day(Period date) {
    return date.first != 0 && date.first == date.last;
}

bool same_moves_fit(const Copy& a, const Copy& b) {
    const int year = a.date.year().value_or(0);
    const int other_year = b.date.year().value_or(0);
    if (a.plies < shortest_telling_game && is_one_day(a.date) && is_one_day(b.date))
        return a.date.first == b.date.first;
    return year == other_year || year == 0 || other_year == 0;
}

/// Two players may well follow one opening twice, so nothing else may speak against it.
bool cut_copy_fits(const Copy& cut, const Copy& whole) {
    const auto fit = [&](Copy::Fact fact) {
        const std::string a{cut.facts[fact]};
        const std::string b{whole.facts[fact]};
        return a.empty() || b.empty() || a == b || a.starts_with(b + ".") || b.starts_with(a + ".");
    };
    const bool dates_fit = cut.date.first == 0 || whole.date.first == 0 ||
                           (cut.date.first <= whole.date.last && whole.date.first <= cut.date.last);
    if (!dates_fit || !fit(Copy::round) || !fit(Copy::time)) return false;
    if (cut.facts[Copy::result].empty()) return true;
    const bool may_be_quick_draw = cut.facts[Copy::result] == "1/2-1/2" && cut.plies < 3 * shortest_telling_game;
    const bool same_round =
        cut.facts[Copy::event] == whole.facts[Copy::event] &&
        (!may_be_quick_draw || (!cut.facts[Copy::round].empty() && !whole.facts[Copy::round].empty()));
    return (same_round || (is_one_day(cut.date) && is_one_day(whole.date))) && fit(Copy::result);
}

}  // namespace

PackedCopy PackedCopy::of(const record::Game& game, record::Walker& walker, Likeness likeness) {
    Copy copy{.date = date_of(game).value_or(Period{}),
              .plies = static_cast<std::uint32_t>(game.plies),
              .broken_off = breaks_off(game)};
    copy.facts = {side_tag(game, games::Side::white).value_or(""),
                  side_tag(game, games::Side::black).value_or(""),
                  game.known_tag("Event"),
                  game.known_tag("Round"),
                  game.known_tag("UTCTime"),
                  game.result == "*" ? "" : std::string_view{game.result}};
    const bool telling = game.has_board && game.plies >= shortest_telling_game;
    const bool by_moves = game.valid || (telling && (likeness.loose || (likeness.forgives_errors && !copy.broken_off)));
    PackedCopy packed{by_moves ? key_of_moves(game, walker) : key_of_text(game)};
    if (by_moves && !(likeness.loose && telling)) packed.key = hashed_key(packed.key);
    packed.facts.reserve(192);
    copy.pack_facts(packed.facts);
    return packed;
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

bool Copy::repeats(const Copy& game, bool loose) const {
    if (!game.key.starts_with(key)) return false;
    const bool cut = key != game.key || (broken_off && key[0] == open_ended);
    const auto same_person = [&](Fact side) {
        return facts[side] == game.facts[side] || PersonName{facts[side]}.may_be(PersonName{game.facts[side]}, loose);
    };
    return (cut ? cut_copy_fits(*this, game) : same_moves_fit(*this, game)) && same_person(white) && same_person(black);
}

bool Copy::learn_from(const Copy& copy) {
    const Copy before = *this;
    for (std::size_t fact = 0; fact < fact_count; ++fact) {
        const std::string_view told = copy.facts[fact];
        if (told == facts[fact]) continue;
        const bool is_name = fact == white || fact == black;
        if (is_name ? PersonName{told}.letters() > PersonName{facts[fact]}.letters() : facts[fact].empty())
            facts[fact] = told;
    }
    if (date.first == 0 || (copy.date.first >= date.first && copy.date.last <= date.last)) date = copy.date;
    return facts != before.facts || date.first != before.date.first || date.last != before.date.last;
}

bool may_be_copies(std::string_view first_key, std::string_view later_key) {
    return first_key.front() == open_ended ? later_key.starts_with(first_key) : later_key == first_key;
}

}  // namespace movetext::query
