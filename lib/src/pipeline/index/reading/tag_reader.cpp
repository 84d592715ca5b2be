#include "pipeline/index/reading/tag_reader.hpp"

#include <algorithm>

#include "pipeline/index/dictionary.hpp"
#include "text/strings.hpp"

namespace movetext::pipeline::index {
namespace {

bool holds_for(const query::Expression& comparison, const record::Game& game) {
    return comparison.evaluate({game}) == query::Truth::yes;
}

bool names_a_player(const TagColumn* column) {
    return column->rank == 0 && (column->name == "White" || column->name == "Black");
}

}  // namespace

std::string_view TagReader::Values::operator[](std::uint64_t code) const {
    const auto later = std::ranges::lower_bound(parts_, code, {}, &Part::values_before);
    require(later != parts_.begin());
    const Part& part = later[-1];
    return part.pages->text(*part.texts, code - 1 - part.values_before);
}

void TagReader::enter(const Segment& segment, std::shared_ptr<const io::Descriptor> file) {
    Pages* const pages = pages_.emplace_back(std::make_unique<Pages>(std::move(file), segment.values)).get();
    for (const TagColumn& column : segment.tags) {
        require(column.first_game <= segment.games() && column.codes.count <= segment.games() - column.first_game);
        auto& parts = values_[column.dictionary].parts_;
        if (column.new_values.count() == 0) continue;
        const std::uint64_t before = parts.empty() ? 0 : parts.back().values_before + parts.back().texts->count();
        parts.push_back({before, pages, &column.new_values});
    }
}

Matches TagReader::games_where(const query::Expression& condition, SegmentReader& games) {
    using Part = query::Expression::Kind;
    const GameSet all = GameSet::all(games.segment().games());
    const GameSet none{games.segment().games()};
    if (condition.kind == Part::negation) return games_where(condition.operands.front(), games).negated(all);
    if (condition.kind != Part::comparison) {
        const bool needs_all = condition.kind == Part::all;
        Matches found = Matches::exactly(needs_all ? all : none);
        for (const query::Expression& operand : condition.operands) {
            const Matches more = games_where(operand, games);
            found = needs_all ? std::move(found) & more : std::move(found) | more;
        }
        return found;
    }
    if (condition.needs != query::Needs::tags) return {all, none};

    std::vector<std::string> names;
    condition.add_tags_read(names);
    const Columns columns = columns_named(games.segment(), names);
    const bool one_by_one =
        columns.size() == 1 || (condition.of_either_player && std::ranges::all_of(columns, names_a_player));
    if (!one_by_one) return Matches::exactly(by_columns(condition, columns, games));
    GameSet found = none;
    for (const TagColumn* column : columns) found = std::move(found) | by_one_column(condition, *column, games);
    return Matches::exactly(found);
}

GameSet TagReader::by_one_column(const query::Expression& comparison, const TagColumn& column, SegmentReader& games) {
    std::vector<char>& truths = truths_[{&comparison, column.dictionary}];
    record::Game game;
    if (truths.empty()) truths.push_back(holds_for(comparison, game) ? 1 : 0);
    game.tags.push_back({column.name});
    for (const auto& [values_before, pages, texts] : values_of(column).parts_) {
        if (values_before + 1 < truths.size()) continue;
        const TextList values = pages->texts(*texts);
        for (std::uint64_t at = 0; at < values.size(); ++at) {
            game.tags.front().value = values[at];
            truths.push_back(holds_for(comparison, game) ? 1 : 0);
        }
    }

    const Numbers codes = games.body().numbers(column.codes);
    const std::size_t begin = column.first_game;
    const std::size_t end = begin + codes.size();
    GameSet found{games.segment().games()};
    found.add_where(begin, end, [codes, begin, holds = truths.data(), last = truths.size() - 1](std::size_t at) {
        return holds[std::min<std::uint64_t>(codes[at - begin], last)] != 0;
    });
    if (truths.front() != 0) {
        found.add_range(0, begin);
        found.add_range(end, games.segment().games());
    }
    return found;
}

GameSet TagReader::by_columns(const query::Expression& comparison, const Columns& columns, SegmentReader& games) const {
    for (const TagColumn* column : columns) games.body().numbers(column->codes);
    TextDictionary seen;
    std::vector<char> truths;
    Packer codes;
    record::Game game;
    GameSet found{games.segment().games()};
    found.add_where(0, games.segment().games(), [&](std::size_t at) {
        codes.bytes.clear();
        for (const TagColumn* column : columns) codes(code_of(*column, at, games.body()));
        const std::uint32_t number = seen.add(codes.bytes);
        if (number < truths.size()) return truths[number] != 0;
        game.tags.clear();
        for (const TagColumn* column : columns) {
            if (const std::uint64_t code = code_of(*column, at, games.body()); code != 0)
                game.tags.push_back({column->name, values_of(*column)[code]});
        }
        truths.push_back(holds_for(comparison, game) ? 1 : 0);
        return truths.back() != 0;
    });
    return found;
}

std::vector<const TagColumn*> columns_named(const Segment& segment, std::span<const std::string> names) {
    std::vector<const TagColumn*> columns;
    for (const TagColumn& column : segment.tags) {
        const auto same = [&](const std::string& name) { return text::equal_ignoring_case(name, column.name); };
        if (std::ranges::any_of(names, same)) columns.push_back(&column);
    }
    return columns;
}

}  // namespace movetext::pipeline::index
