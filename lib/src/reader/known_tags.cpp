#include "reader/known_tags.hpp"

#include "record/roster.hpp"
#include "text/strings.hpp"

namespace movetext::reader {

KnownTags::KnownTags(const record::Game& record) {
    for (const record::Tag& tag : record.tags) {
        const auto take = [&](const record::Tag*& known, std::string_view name) {
            if (known == nullptr && text::equal_ignoring_case(tag.name, name)) known = &tag;
        };
        switch (text::to_upper(tag.name.front())) {
            case 'F': take(fen, "FEN"); break;
            case 'V': take(variant, "Variant"); break;
            case 'P':
                take(ply_count, "PlyCount");
                take(piece_letters, record::piece_letters_tag);
                break;
            case 'R':
                if (tag.name == "Result" && (result == nullptr || result->name != tag.name)) result = &tag;
                take(result, "Result");
                take(red, "Red");
                break;
            case 'G':
                take(game_type, "GameType");
                take(game, "Game");
                break;
            default: break;
        }
    }
}

}  // namespace movetext::reader
