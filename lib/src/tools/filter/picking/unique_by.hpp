#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/scratch/distinct.hpp"
#include "query/fields/moment.hpp"
#include "tools/filter/picking/pick.hpp"

namespace movetext::tools {

/// Keeps the first game or row for each value of some fields. Once the values no longer fit in memory, the picks wait
/// in a temporary file until all have been seen.
class UniqueBy {
public:
    /// Without `row_size`, it compares games. With `in_memory`, nothing ever waits. Throws UsageError, whose message
    /// begins with `option`.
    UniqueBy(const std::vector<std::string>& names, const std::string& option, RowSize row_size, bool in_memory);

    const std::vector<query::Field>& fields() const { return fields_; }
    /// For Pick::hashes. Null chooses the moves of the main line. Any thread may ask.
    std::string hashes_of(query::Subject subject, const query::Places* chosen) const;

    /// Takes the repeats out of the pick, until the next call. False if nothing is left, or if it has to wait.
    bool passes(Pick& pick);
    /// Gives those that have waited, until `take` says no more.
    void release(const std::function<bool(Pick)>& take);

private:
    /// Leaves the rows for whose numbers `stays` holds, and says whether there are any.
    template <class Stays>
    bool thin(Pick& pick, std::size_t rows, Stays stays);

    std::vector<query::Field> fields_;
    RowSize row_size_;
    io::Distinct distinct_;
    io::Spool waiting_;  ///< picks that have a verdict in the place of each hash
    std::string kept_;
    std::string record_;
};

}  // namespace movetext::tools
