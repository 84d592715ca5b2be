#include "tools/edit/game_editor.hpp"

#include "query/search/search.hpp"
#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/results.hpp"
#include "tools/edit/fix_tags.hpp"

namespace movetext::edit {

Plan::Plan(tools::Context& its_context, const tools::EditOptions& its_options)
    : context{its_context}, options{its_options}, rules{its_options}, order{its_options.sort} {
    where = query::Search{context.catalog, context.reading, {.where = options.where}}.where();
    if (options.merge) context.needs_all_games("--merge");
    if (sorts()) context.needs_all_games("--sort");
    if (options.suggest_aliases) context.needs_all_games("--suggest-aliases");
    if (!options.classify && !options.openings.empty()) throw tools::UsageError{"--openings is for --classify"};
    if (options.classify) book = openings::Book::load(its_context, options.openings);
    if (options.classify && book.empty())
        throw tools::UsageError{"--classify needs a table of openings; install pgn-extract or give --openings"};
    if (!options.plies.empty()) plies = PlyRange::parse(options.plies);
}

GameEditor::GameEditor(const Plan& plan, bool pdn_name, record::Walker& walker)
    : plan_{plan}, pdn_name_{pdn_name}, reader_{plan.context.catalog, plan.context.reading}, walker_{walker} {
    reader_.set_pdn_name(pdn_name);
}

template <class Change>
void GameEditor::edit_tags(record::Game& game, Edited& edited, bool read_again, Change change) {
    old_tags_ = game.tags;
    TagSheet sheet{game};
    record::Edits edits{game.source};
    change(sheet, edits);
    const std::size_t changes = sheet.write(old_tags_, edited.line_end, edits);
    if (edits.empty()) return;
    std::string text = edits.applied();
    // A score such as 4-6 closes a game of draughts only while a tag says that it is the result.
    if (game.valid && game.closing.size() > 0 && !game.tag("Result") &&
        !syntax::closes_everywhere(game.result, game.variant->forms) && !read(text).valid) {
        edits.replace(game.closing, "*");
        if (read(edits.applied()).valid) text = edits.applied();
    }
    if (game.tags.empty()) text.erase(0, syntax::skip_blanks(text, 0));
    if (text.empty()) text = edited.line_end.adapt(std::string{tools::empty_tag} + "\n\n*");
    if ((game.tags.size() > record::limits::tags || text.size() > record::limits::tag_bytes) && read(text).oversized) {
        game.tags = old_tags_;
        edited.too_large = true;
        return;
    }
    edited.changed_tags += changes;
    if (read_again || sheet.needs_reading() || !game.findings.empty()) tools::supersede(game, read(text));
    edited.text = std::move(text);
}

Edited GameEditor::edit(record::Game& game, tools::LineEnd line_end) {
    const tools::EditOptions& options = plan_.options;
    Edited edited{line_end};
    if (options.classify && game.valid) classify(game, edited);
    if (!plan_.rules.empty()) {
        edit_tags(game, edited, options.fix_tags, [&](TagSheet& sheet, record::Edits& movetext) {
            plan_.rules.apply(sheet);
            if (sheet.sets_result()) close_as_tag_says(game, movetext);
        });
    }
    if (options.fix_tags)
        edit_tags(game, edited, true, [&](TagSheet& sheet, record::Edits& edits) { fix_tags(sheet, line_end, edits); });
    edited.moves_unknown = !game.valid && (plan_.plies || options.split_variations || options.merge);
    if (game.valid && (plan_.plies || options.split_variations || options.merge)) tools::keep_escape_lines(game);
    if (game.valid && (plan_.plies || (options.split_variations && game.has_variations()))) edit_moves(game, edited);
    return edited;
}

void GameEditor::classify(record::Game& game, Edited& edited) {
    plan_.uncovered.see(game, plan_.book);
    const openings::Opening* opening = plan_.book.classify(game, walker_).opening;
    if (opening == nullptr) return;
    const bool more_edits = !plan_.rules.empty() || plan_.options.fix_tags;
    edit_tags(game, edited, more_edits, [&](TagSheet& sheet, record::Edits& /*movetext*/) {
        if (!opening->eco.empty()) sheet.set_lasting("ECO", opening->eco);
        if (opening->name.empty()) return;
        sheet.set_lasting("Opening", opening->name);
        // An old variation need not be one of the new opening.
        const auto set_or_remove = [&](std::string_view name, std::string_view value) {
            if (!value.empty()) return sheet.set_lasting(name, value);
            sheet.remove_if([&](const record::Tag& tag) { return is_named(tag, {&name, 1}); });
        };
        set_or_remove("Variation", opening->variation);
        set_or_remove("SubVariation", opening->sub_variation);
    });
}

void GameEditor::edit_moves(record::Game game, Edited& edited) {
    const bool cut = plan_.plies && keep_plies(game, *plan_.plies, walker_);
    const bool split = plan_.options.split_variations && game.has_variations();
    if (!cut && !split) return;
    edited.moves_rewritten = true;
    if (!split) {
        edited.text = tools::exported(game, pdn_name_, edited.line_end, walker_);
        return;
    }
    edited.tree = std::move(game);
    for_each_line(*edited.tree, [&](const record::Game& main_line) {
        edited.text = tools::exported(main_line, pdn_name_, edited.line_end, walker_);
        return false;
    });
}

record::Game GameEditor::read_in_place_of(const record::Game& old, std::string_view text) {
    record::Game game = read(text);
    game.number = old.number;
    game.line = old.line;
    tools::keep_escape_lines(game);
    return game;
}

record::Game GameEditor::read(std::string_view text) {
    record::Game game;
    reader_.read(text.substr(syntax::skip_blanks(text, 0)), game);
    game.detach();
    return game;
}

}  // namespace movetext::edit
