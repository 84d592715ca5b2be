#pragma once

#include <fmt/format.h>

#include <stdexcept>

#include "text/unicode.hpp"

namespace movetext::query {

/// The user asked for something that cannot be done. A tool prints its message as it is, and the status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// Formats the message, and escapes whatever in the arguments could steer a terminal.
    template <class First, class... Others>
    UsageError(fmt::format_string<const First&, const Others&...> format, const First& first, const Others&... others)
        : runtime_error{text::printable(fmt::format(format, first, others...))} {}
};

}  // namespace movetext::query
