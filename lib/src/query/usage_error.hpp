#pragma once

#include <stdexcept>

namespace movetext::query {

/// The user asked for something that cannot be done. A tool prints its message as it is, and the status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace movetext::query
