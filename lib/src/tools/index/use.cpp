#include "tools/index/use.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "io/error.hpp"

namespace movetext::tools {

std::string reading_signature(const Context& context) {
    const reader::ReadOptions& reading = context.reading;
    return fmt::format("{}\n{}\n{}\n{}\n{}\n{:x}", MOVETEXT_VERSION, context.settings.encoding,
                       reading.variant != nullptr ? reading.variant->name : "", reading.language, reading.lenient,
                       pipeline::index::checksum_of(context.rules_text));
}

void use_indexes(Context& context, const pipeline::index::Request& demand) {
    using pipeline::index::Index;
    if (context.settings.shard.count > 1) return;
    for (const io::Input& input : context.outputs.inputs().inputs) {
        const std::string path = pipeline::index::path_for(input.path);
        if (!input.size || context.settings.indexes.contains(input.path) || !io::state_of(path)) continue;
        auto index = Index::open(input.path, reading_signature(context));
        if (index && (*index)->compare(input.path) != Index::Source::same)
            index = tl::unexpected<std::string>{"is out of date"};
        if (!index) {
            context.note(fmt::format("{} {}, and was passed over; pgn-index renews it", path, index.error()));
            continue;
        }
        if (demand.whole && !(*index)->table().text_start) continue;
        try {
            (*index)->serve(demand, input.path);
            context.settings.indexes.emplace(input.path, std::move(*index));
        } catch (const io::Error&) {
            continue;  // the source is read as usual, which reports what is wrong with it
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
