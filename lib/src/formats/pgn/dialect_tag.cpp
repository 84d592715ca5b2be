#include "formats/pgn/dialect_tag.hpp"

#include <algorithm>
#include <vector>

namespace movetext::formats {

bool needs_dialect_tag(const record::Game& game, std::string_view notation, record::Walker& walker) {
    struct Rival {
        int dialect;
        bool differs = false;  ///< it has read a move as another one
    };
    const auto own = game.variant->dialect(notation);
    if (!own) return false;
    // The reader tries a foreign dialect only if the usual one cannot read some word.
    const auto& dialects = game.variant->dialects;
    const bool foreign = dialects[*own].foreign;
    std::vector<Rival> rivals;
    for (int dialect = 0; dialect < std::ssize(dialects); ++dialect) {
        if (dialect != *own && (foreign || !dialects[dialect].foreign)) rivals.push_back({dialect});
    }

    walker.walk_tree(game, [&](const record::Ply& ply) {
        const std::string_view word = walker.spell(game.notation(notation));
        games::Position& position = walker.position();
        position.undo();
        const auto drops_out = [&](Rival& rival) {
            position.use_dialect(rival.dialect);
            if (rival.differs) return !position.is_move(word);
            const games::Played played = position.play(word);
            if (played.legal()) position.undo();
            rival.differs = !played.legal() || played.code != ply.code();
            const bool stops_the_reader = foreign && rival.dialect == 0 && played.refusal != games::Refusal::unreadable;
            return !played.legal() && !stops_the_reader;
        };
        std::vector<Rival> left;
        for (Rival& rival : rivals) {
            if (!drops_out(rival)) left.push_back(rival);
        }
        rivals = std::move(left);
        position.use_dialect(0);
        position.make(ply.code(), ply.signs());
        return !rivals.empty();
    });
    return std::any_of(rivals.begin(), rivals.end(), [](Rival rival) { return rival.differs; });
}

}  // namespace movetext::formats
