#pragma once

#include <string>
#include <vector>

#include "query/fields/fields.hpp"

namespace movetext::edit {

/// The fields of --sort.
class SortOrder {
public:
    struct Criterion {
        query::Field field;
        bool descending = false;
    };

    /// Throws UsageError.
    explicit SortOrder(const std::vector<std::string>& names);

    const std::vector<Criterion>& criteria() const { return criteria_; }
    /// Bytes that sort as the games should.
    std::string key_of(const query::Subject& subject) const;

private:
    std::vector<Criterion> criteria_;
};

}  // namespace movetext::edit
