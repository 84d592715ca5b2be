#include "query/repeats/fingerprint.hpp"

#include <xxhash.h>

#include <algorithm>

#include "query/fields/fields.hpp"
#include "query/people/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

Hash hash_bytes(const void* bytes, std::size_t size) {
    const XXH128_hash_t hash = XXH3_128bits(bytes, size);
    return {hash.low64, hash.high64};
}

Hash hash_of_words(std::string_view source) {
    std::string words;
    for (const std::string_view word : text::words(source)) words.append(word) += ' ';
    return hash_bytes(words.data(), words.size());
}

}  // namespace

std::vector<std::uint64_t> keys_of(const games::Position& position, std::size_t most) {
    const std::size_t steps = position.steps();
    std::vector<std::uint64_t> keys;
    keys.reserve(std::min(most, steps + 1));
    for (std::size_t step = 0; step <= steps && keys.size() < most; ++step) {
        const std::uint64_t key = position.key_at(step);
        if (keys.empty() || key != keys.back()) keys.push_back(key);
    }
    return keys;
}

Fingerprint Fingerprint::of(const record::Game& game, record::Walker& walker) {
    return game.valid ? of_main_line(game, walker) : Fingerprint{hash_of_words(text::as_utf8(game.source))};
}

Fingerprint Fingerprint::of_main_line(const record::Game& game, record::Walker& walker) {
    Fingerprint print;
    const std::vector<std::uint64_t> keys = keys_of(walker.to_end(game), SIZE_MAX);
    std::string facts{reinterpret_cast<const char*>(keys.data()), keys.size() * sizeof(std::uint64_t)};
    const auto add = [&](std::string_view fact) { facts.append(fact) += '\n'; };
    add(game.variant->name);
    for (const games::Side side : {games::Side::white, games::Side::black}) {
        print.names[index(side)] = LooseName{side_tag(game, side).value_or("")};
        add(print.names[index(side)].core);
    }
    print.year = year_of(game).value_or(0);
    if (const auto date = date_of(game); date && date->first == date->last && game.plies < shortest_telling_game)
        print.day = date->first / 100 % 100 * 32 + date->first % 100;
    if (game.plies == 0) {
        for (const std::string_view name : {"Event", "Date", "Round"}) add(tag_value(game, name).value_or(""));
    }
    print.hash = hash_bytes(facts.data(), facts.size());
    return print;
}

}  // namespace movetext::query
