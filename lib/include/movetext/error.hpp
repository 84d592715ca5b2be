#pragma once

#include <stdexcept>

namespace movetext {

/// A file could not be read or written, or an argument makes no sense. A fault in a game is a Finding instead.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace movetext
