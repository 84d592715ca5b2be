#include "tools/edit/edit.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    tools::EditOptions options;
    apps::Command command{"pgn-edit", "Change tags; cut, split, merge and sort games. All other text stays as it is."};
    command.texts("--where", "EXPR", options.where, "Edit only these games, as in pgn-filter; the others pass through");
    command.texts("--rename", "OLD=NEW", options.renames, "Give a tag another name");
    command.list("--delete", "TAGS", options.deleted, "Remove these tags");
    command.list("--keep-tags", "TAGS", options.kept,
                 "Remove all other tags, except those that decide how the moves are read; roster names the seven");
    command.texts("--set", "TAG=VALUE", options.settings, "Set a tag, or add it; player stands for both sides");
    command.texts("--replace", "TAG/PATTERN/TEXT", options.replacements,
                  "Replace each match of a regular expression in a tag; the text may use its groups");
    command.text("--aliases", "FILE", options.aliases_path, "Rename players by a CSV file of written,wanted names");
    command.flag("--suggest-aliases", options.suggest_aliases, "Write such a file from the spellings found");
    command.flag("--fix-tags", options.fix_tags,
                 "Mend dates, missing tags, the letter case of names, PlyCount and results, where that is sure");
    command.flag("--classify", options.classify, "Set ECO, Opening, Variation and SubVariation from the moves");
    command.texts("--openings", "FILE", options.openings,
                  "The names for --classify: a table, an eco.pgn, or a folder of them; by default pgn-extract's");
    command.text("--plies", "A-B", options.plies, "Keep these half-moves; a later start gets a FEN");
    command.flag("--split-variations", options.split_variations, "Write a game for each line, the main line first");
    command.flag("--merge", options.merge, "Write one game for each variant and start, with the others as variations");
    command.list("--sort", "FIELDS", options.sort, "Sort by these tags or fields; a minus before one reverses it");
    command.rewriting(options.rewrite);
    return command.run(argc, argv, [&](tools::Context& context) { return tools::edit_games(context, options); });
}
