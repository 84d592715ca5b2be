#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stop_token>
#include <string>
#include <string_view>

namespace movetext::serve {

/// An HTTP request, decoded.
struct Request {
    std::string method;
    std::string host;
    std::string path;
    std::multimap<std::string, std::string> parameters;
    std::stop_token stop;  ///< the client has left, or the time is up

    /// Trimmed, and in UTF-8; empty if it is not given.
    std::string text(const std::string& name) const;
    /// Throws UsageError if it is given, and is no whole number.
    std::uint64_t number(const std::string& name, std::uint64_t otherwise) const;
};

/// Takes the next part of a body. False if the client has left.
using Sink = std::function<bool(std::string_view)>;

struct Answer {
    int status = 200;
    std::string body;
    std::string type = "application/json";
    std::map<std::string, std::string> headers;
    /// In place of a body that has no bound. No time limit holds for it. It throws if it cannot give the whole.
    std::function<void(const Sink&, std::stop_token)> stream;
};

}  // namespace movetext::serve
