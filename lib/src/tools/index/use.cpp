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

void use_indexes(Context& context, pipeline::index::Question question) {
    namespace index = pipeline::index;
    if (!context.where.empty()) {
        if (question.search != nullptr) return;
        question.search = &context.where_search();
        question.search_selects = true;
    }
    if (context.settings.shard.count > 1 || !question.suits_index()) return;
    for (const io::Input& input : context.outputs.inputs().inputs) {
        const std::string path = index::path_for(input.path);
        if (!input.state || context.settings.indexes.contains(input.path) || !io::state_of(path)) continue;
        const auto pass_over = [&context, path](const std::string& why) {
            context.note(fmt::format("{} {}, and was passed over; pgn-index renews it", path, why));
        };
        auto table = index::read_table(input.path, reading_signature(context));
        if (!table || index::compare(*table, input.path) != index::Freshness::same) {
            pass_over(table ? "is out of date" : table.error());
        } else if (question.detail != index::Detail::whole || table->plain) {
            context.settings.indexes[input.path] = std::make_shared<const index::Lookup>(
                index::Lookup{input.path, *input.state, std::move(*table), question, context.catalog, context.reading,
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
