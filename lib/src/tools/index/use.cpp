#include "tools/index/use.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "pipeline/index/file.hpp"
#include "pipeline/index/reading/cursor.hpp"

namespace movetext::tools {

std::string reading_signature(const Context& context) {
    const reader::ReadOptions& reading = context.reading;
    return fmt::format("{}\n{}\n{}\n{}\n{}\n{:x}", MOVETEXT_VERSION, context.settings.encoding,
                       reading.variant != nullptr ? reading.variant->name : "", reading.language, reading.lenient,
                       pipeline::index::checksum_of(context.rules_text));
}

OpenIndexes::Opened OpenIndexes::open(const Context& context, const std::string& source) try {
    namespace index = pipeline::index;
    const std::string path = index::path_for(source, context.index_folder);
    const std::string reading = reading_signature(context);
    const std::scoped_lock lock{mutex_};
    Entry now{index::stamp_of(source), io::state_of(path)};
    Entry& kept = entries_[path];
    if (kept.table && kept.source == now.source && kept.index == now.index && kept.table->reading == reading)
        return kept.table;
    auto table = index::read_table(path, reading);
    if (!table) return tl::unexpected{table.error()};
    if (index::compare(*table, source) != index::Freshness::same) return tl::unexpected<std::string>{"is out of date"};
    now.table = std::make_shared<const index::Table>(std::move(*table));
    return (kept = std::move(now)).table;
} catch (const io::Error&) {
    return tl::unexpected<std::string>{"is out of date"};  // whoever reads the source will say what is wrong
}

void use_indexes(Context& context, pipeline::index::Question question) {
    namespace index = pipeline::index;
    if (!context.where.empty()) {
        if (question.search != nullptr) return;
        question.search = &context.where_search();
        question.search_selects = true;
    }
    if (!question.suits_index(context.settings.selection.everything())) return;
    context.reading.notes = question.reads_source();
    if (!context.open_indexes) context.open_indexes = std::make_shared<OpenIndexes>();
    for (const io::Input& input : context.outputs.inputs().inputs) {
        const std::string path = index::path_for(input.path, context.index_folder);
        if (!input.state || context.settings.indexes.contains(input.path) || !io::state_of(path)) continue;
        const auto pass_over = [&context, path](const std::string& why) {
            context.note(fmt::format("{} {}, and was passed over; pgn-index renews it", path, why));
        };
        const OpenIndexes::Opened table = context.open_indexes->open(context, input.path);
        if (!table) {
            pass_over(table.error());
        } else if (!question.reads_source() || (*table)->plain) {
            context.settings.indexes[input.path] = std::make_shared<const index::Lookup>(
                index::Lookup{input.path, *input.state, path, *table, question, context.catalog, context.reading,
                              context.settings.selection, pass_over});
        }
    }
}

bool remove_index_of(const std::string& path) {
    bool removed = false;
    for (const std::string& name : {path, io::behind_links(path)})
        removed |= ::unlink(pipeline::index::path_for(name).c_str()) == 0;
    return removed;
}

}  // namespace movetext::tools
