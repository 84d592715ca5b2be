#pragma once

#include <stdexcept>

namespace movetext::io {

/// A file could not be read or written. The message gives the place and cause; a failed write names its file too.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The reader of our output has gone, as with `| head`. This ends a run quietly.
class ClosedPipe : public std::exception {};

}  // namespace movetext::io
