#include "tools/serve/request.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/usage_error.hpp"

namespace movetext::serve {

std::string Request::text(const std::string& name) const {
    const auto found = parameters.find(name);
    return found == parameters.end() ? "" : text::as_utf8(text::trim(found->second));
}

std::uint64_t Request::number(const std::string& name, std::uint64_t otherwise) const {
    const std::string digits = text(name);
    if (digits.empty()) return otherwise;
    if (const auto value = text::parse_as<std::uint64_t>(digits)) return *value;
    throw tools::UsageError{name + " needs a whole number"};
}

}  // namespace movetext::serve
