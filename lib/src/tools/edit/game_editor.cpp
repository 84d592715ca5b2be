#include "tools/edit/game_editor.hpp"

#include "syntax/characters.hpp"
#include "tools/edit/fix_tags.hpp"

namespace movetext::edit {

Plan::Plan(const tools::Context& its_context, const tools::EditOptions& its_options)
    : context{its_context}, options{its_options}, rules{its_options}, order{its_options.sort} {
    for (const std::string& written : options.where) {
        auto expression = query::parse_expression(written, context.catalog);
        if (!expression) throw tools::UsageError{"--where: " + expression.error().shown(written)};
        where.operands.push_back(std::move(*expression));
    }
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
    edited.changed_tags += sheet.write(old_tags_, edited.line_end, edits);
    if (edits.empty()) return;
    edited.texts.resize(1);
    edited.texts[0] = edits.applied();
    if (read_again || sheet.needs_reading() || !game.findings.empty()) tools::supersede(game, read(edited.texts[0]));
}

Edited GameEditor::edit(record::Game& game, tools::LineEnd line_end) {
    const tools::EditOptions& options = plan_.options;
    Edited edited{line_end};
    if (!plan_.rules.empty()) {
        edit_tags(game, edited, options.fix_tags,
                  [&](TagSheet& sheet, record::Edits& /*movetext*/) { plan_.rules.apply(sheet); });
    }
    if (options.fix_tags)
        edit_tags(game, edited, true, [&](TagSheet& sheet, record::Edits& edits) { fix_tags(sheet, line_end, edits); });
    edited.moves_unknown = !game.valid && (plan_.plies || options.split_variations || options.merge);
    if (game.valid && (plan_.plies || (options.split_variations && has_variations(game)))) edit_moves(game, edited);
    return edited;
}

void GameEditor::edit_moves(record::Game game, Edited& edited) {
    const bool cut = plan_.plies && keep_plies(game, *plan_.plies, walker_);
    const bool split = plan_.options.split_variations && has_variations(game);
    if (!cut && !split) return;
    edited.moves_rewritten = true;
    edited.texts.clear();
    const auto write = [&](const record::Game& line) {
        edited.texts.push_back(tools::exported(line, pdn_name_, edited.line_end, walker_));
    };
    split ? for_each_line(game, write) : write(game);
}

record::Game GameEditor::read(std::string_view text) {
    record::Game game;
    reader_.read(text.substr(syntax::skip_blanks(text, 0)), game);
    game.detach();
    return game;
}

}  // namespace movetext::edit
