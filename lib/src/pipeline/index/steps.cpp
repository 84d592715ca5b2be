#include "pipeline/index/steps.hpp"

#include "games/chess/san_write.hpp"
#include "games/chess/state.hpp"

namespace movetext::pipeline::index {

std::string_view step::word_of(Step chess, bool with_origin, std::array<char, 16>& room) {
    using games::chess::Role;
    const games::chess::Move move = games::chess::unpack(code_of(chess));
    require(move.role < Role::none && move.promotion <= Role::none);
    const games::Hints hints = with_origin ? games::hint::file | games::hint::rank : 0;
    return games::chess::spell_alone(code_of(chess), signs_of(chess), hints, games::Notation::standard, room);
}

games::Played Steps::play(Step move, games::Position& position) const {
    games::Played played;
    if (move < step::is_word) {
        std::array<char, 16> room{};
        played = position.play(step::word_of(move, false, room));
        if (!played.legal()) played = position.play(step::word_of(move, true, room));
    } else {
        const std::string_view word = words[move - step::is_word];
        require(!word.empty());
        played = position.play(word);
        if (played.refusal == games::Refusal::illegal) played = position.play_leniently(word);
    }
    require(played.legal() && (played.made & games::sign::uncounted) == 0);
    return played;
}

}  // namespace movetext::pipeline::index
