#pragma once

#include <tl/expected.hpp>

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "pipeline/index/format.hpp"
#include "pipeline/index/question.hpp"
#include "tools/context.hpp"

namespace movetext::tools {

/// Stands for the release and for every option that decides how games are read.
std::string reading_signature(const Context& context);

/// Keeps the tables of indexes from run to run, each while neither the index nor its source changes. Any thread may
/// ask.
class OpenIndexes {
public:
    /// Or why the index cannot be used, to follow its name.
    using Opened = tl::expected<std::shared_ptr<const pipeline::index::Table>, std::string>;

    Opened open(const Context& context, const std::string& source);

private:
    struct Entry {
        pipeline::index::Stamp source;
        std::optional<io::FileState> index;
        std::shared_ptr<const pipeline::index::Table> table;
    };

    std::mutex mutex_;
    std::map<std::string, Entry> entries_;  ///< by the path of the index
};

/// Lets the run answer from the index of each input that has a sound one, and notes those that it passes over. If
/// Context::where is set, it becomes the question's search. The other inputs are read no deeper than an index would be.
void use_indexes(Context& context, pipeline::index::Question question);

/// For a file that has been replaced, since its index holds the old tags. Says whether there was one.
bool remove_index_of(const std::string& path);

}  // namespace movetext::tools
