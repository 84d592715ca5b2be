#pragma once

#include <atomic>
#include <string>

#include "tools/serve/archive.hpp"
#include "tools/serve/finder.hpp"
#include "tools/serve/request.hpp"

namespace movetext::serve {

/// Answers the requests of the viewer's page, on any thread. It knows no socket. docs/serve.md lists the requests.
class Site {
public:
    /// The tool's context must outlive it. Throws UsageError.
    explicit Site(tools::Context& tool);

    /// Before the first request. It begins to make the indexes.
    void open_on(int port);
    /// Ends in a random path and a slash.
    std::string address() const;
    /// Leads to the address, but only once. Other users of the machine can see what a browser is started with.
    std::string ticket() const;

    Answer answer(const Request& request);

private:
    Answer route(std::string_view name, const Request& request);
    Answer state();
    Answer list(const Request& request);
    Answer place(const Request& request);
    Answer game(const Request& request);
    Answer download(const Request& request);
    Answer player(const Request& request);
    Answer explorer(const Request& request);

    const tools::Context& tool_;
    std::string port_;  ///< with its colon, as a Host header has it
    std::string root_;
    std::string ticket_;
    std::atomic<bool> ticket_used_ = false;
    Finder finder_;
    Archive archive_;
};

}  // namespace movetext::serve
