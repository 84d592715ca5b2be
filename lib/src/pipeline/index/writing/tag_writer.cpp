#include "pipeline/index/writing/tag_writer.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace movetext::pipeline::index {
namespace {

constexpr std::size_t most_dictionary_bytes = 48 << 20;
constexpr std::size_t most_cells = 4 << 20;

}  // namespace

[[gnu::always_inline]] inline TagWriter::Values& TagWriter::values_of(const std::string& text, Name& name) {
    if (std::exchange(name.family->game, games_) != games_) name.family->count = 0;
    const std::size_t rank = name.family->count++;
    if (name.by_rank.size() <= rank) name.by_rank.resize(rank + 1);
    Values*& values = name.by_rank[rank];
    if (values == nullptr) {
        values = &columns_.emplace_back(Values{{.name = text, .rank = rank, .dictionary = columns_.size()}});
        dictionary_bytes_ += 2 * sizeof(Values) + 3 * text.size();
    }
    return *values;
}

void TagWriter::add(Draft& draft, std::size_t first_game) {
    std::vector<Name*> names;
    for (const std::string& text : draft.tag_names) {
        names.push_back(&names_[text]);
        names.back()->family = &families_[text::lower_case(text)];
    }
    for (const Draft::Tag& tag : draft.distinct_tags) {
        const std::vector<Values*>& known = names[tag.name]->by_rank;
        if (!known.empty() && known.front() != nullptr) known.front()->dictionary.expect(tag.value_hash);
    }
    // By distinct tag: the column that had it last, and its code there.
    std::vector<std::pair<const Values*, std::uint32_t>> codes(draft.distinct_tags.size());
    for (std::size_t at = 0; at < draft.games.size(); ++at) {
        ++games_;
        for (const std::uint32_t number : draft.games[at].tags.of(draft.tags)) {
            const std::uint32_t name = draft.distinct_tags[number].name;
            Values& values = values_of(draft.tag_names[name], *names[name]);
            if (codes[number].first != &values) codes[number] = {&values, code_of(draft, number, values)};
            if (values.codes.empty()) values.column.first_game = first_game + at;
            const std::size_t cell = first_game + at - values.column.first_game;
            cells_ += cell + 1 - values.codes.size();
            if (values.codes.size() < cell) values.codes.resize(cell);
            values.codes.push_back(codes[number].second);
        }
    }
    draft.distinct_tags = decltype(draft.distinct_tags){};
    draft.tags = decltype(draft.tags){};
    draft.tag_names = decltype(draft.tag_names){};
    std::string{}.swap(draft.tag_values);
}

std::uint32_t TagWriter::code_of(const Draft& draft, std::size_t number, Values& values) {
    const Draft::Tag& tag = draft.distinct_tags[number];
    const std::size_t begin = number == 0 ? 0 : draft.distinct_tags[number - 1].value_end;
    const auto value = std::string_view{draft.tag_values}.substr(begin, tag.value_end - begin);
    const std::size_t known = values.dictionary.size();
    const std::uint32_t code = values.dictionary.add(value, tag.value_hash) + 1;
    if (code > known) dictionary_bytes_ += 2 * sizeof(std::string) + value.size();
    return code;
}

bool TagWriter::is_full() const {
    return cells_ > most_cells || dictionary_bytes_ > most_dictionary_bytes;
}

void TagWriter::write(Segment& segment, Packer& body, Packer& values) {
    segment.opens_dictionaries = std::exchange(opens_dictionaries_, false);
    for (Values& tags : columns_) {
        if (tags.codes.empty()) continue;
        TagColumn& column = segment.tags.emplace_back(tags.column);
        column.codes = body.add_column(std::exchange(tags.codes, {}));
        const std::size_t first = std::exchange(tags.written, tags.dictionary.size());
        column.new_values = values.add_texts(
            tags.written - first, [&](std::size_t at) { values.add(tags.dictionary.entries()[first + at]); });
    }
    // Of several tags of one name, the first counts.
    std::ranges::stable_sort(segment.tags, {}, &TagColumn::rank);
    cells_ = 0;
    if (dictionary_bytes_ > most_dictionary_bytes / 4 * 3) *this = {};
}

}  // namespace movetext::pipeline::index
