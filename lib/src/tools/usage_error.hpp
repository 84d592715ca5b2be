#pragma once

#include <stdexcept>

namespace movetext::tools {

/// The tool was asked for something that it cannot do. Its message is printed as it is, and the status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace movetext::tools
