#include "record/strip.hpp"

namespace movetext::record {

void strip(Line& line, Strip what) {
    if (what.comments) {
        line.comments.clear();
        line.followed_by = 0;
    }
    for (Move& move : line.moves) {
        if (!move.notes) continue;
        Notes& notes = move.notes.edit();
        if (what.comments) notes.comments.clear();
        if (what.nags) notes.nags.clear();
        if (what.variations) notes.variations.clear();
        for (Line& variation : notes.variations) strip(variation, what);
        std::erase_if(notes.variations,
                      [](const Line& v) { return v.moves.empty() && v.comments.empty() && v.set_up.empty(); });
    }
}

}  // namespace movetext::record
