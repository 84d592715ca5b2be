#include "tools/serve/serve.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <httplib.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <climits>
#include <thread>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include "io/error.hpp"
#include "io/file/descriptor.hpp"
#include "tools/serve/site.hpp"
#include "tools/time_limit.hpp"

namespace movetext::tools {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr std::size_t most_request_bytes = 32 << 10;
constexpr milliseconds time_to_ask{5'000};
constexpr milliseconds time_to_take{60'000};  // each part of an answer
constexpr milliseconds long_request{100};
constexpr std::size_t most_connections = 32;

/// The heap would otherwise stay as large as the largest request has made it.
void release_memory() {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

/// One request and its answer. cpp-httplib's own stream would take a request of any size and slowness.
class Connection final : public httplib::Stream {
public:
    Connection(int socket, milliseconds time_limit)
        : socket_{socket}, watcher_{[this, time_limit] { watch(time_limit); }} {}
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// The one that this thread is serving.
    static Connection*& current() {
        thread_local Connection* connection = nullptr;
        return connection;
    }
    std::stop_token left() const { return left_.get_token(); }
    std::stop_token left_or_late() const { return left_or_late_.get_token(); }

    // NOLINTBEGIN(modernize-use-override): each version of the library asks for some of these
    ~Connection() { ::shutdown(socket_, SHUT_RDWR); }  // which ends the watcher

    bool is_readable() const {
        return wait_for(POLLIN, std::chrono::duration_cast<milliseconds>(opened_ + time_to_ask - Clock::now()));
    }
    bool is_writable() const { return wait_for(POLLOUT, time_to_take); }
    bool wait_readable() const { return is_readable(); }
    bool wait_writable() const { return is_writable(); }
    time_t duration() const { return std::chrono::duration_cast<milliseconds>(Clock::now() - opened_).count(); }
    ssize_t read(char* bytes, std::size_t size) {
        received_ += size;
        return received_ <= most_request_bytes && is_readable() ? ::recv(socket_, bytes, size, 0) : -1;
    }
    ssize_t write(const char* bytes, std::size_t size) {
        return is_writable() ? ::send(socket_, bytes, size, MSG_NOSIGNAL | MSG_DONTWAIT) : -1;
    }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
    socket_t socket() const { return socket_; }
    // NOLINTEND(modernize-use-override)

private:
    bool wait_for(short event, milliseconds most) const {
        pollfd wanted{socket_, event, 0};
        const auto timeout = static_cast<int>(std::min<milliseconds::rep>(most.count(), INT_MAX));
        return timeout > 0 && ::poll(&wanted, 1, timeout) > 0;
    }

    /// A browser cancels a request by closing its connection.
    void watch(milliseconds time_limit) {
        wait_for(POLLRDHUP, time_limit);
        left_or_late_.request_stop();
        while (!wait_for(POLLRDHUP, milliseconds::max())) {
        }
        left_.request_stop();
    }

    int socket_;
    Clock::time_point opened_ = Clock::now();
    std::size_t received_ = 0;
    std::stop_source left_;
    std::stop_source left_or_late_;
    std::jthread watcher_;
};

class Server final : public httplib::Server {
public:
    Server(serve::Site& site, milliseconds time_limit) : time_limit_{time_limit} {
        new_task_queue = [] { return new httplib::ThreadPool{most_connections}; };
        set_tcp_nodelay(true);
        // By default another program could listen on the same port.
        set_socket_options([](socket_t socket) {
            const int yes = 1;
            ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
            ::fcntl(socket, F_SETFD, FD_CLOEXEC);
        });
        set_default_headers({{"Cache-Control", "no-store"},
                             {"Content-Security-Policy", "frame-ancestors 'none'"},
                             {"Referrer-Policy", "no-referrer"},
                             {"X-Content-Type-Options", "nosniff"}});
        // Before routing, no body has been read.
        set_pre_routing_handler([&site](const httplib::Request& request, httplib::Response& response) {
            const std::string host =
                request.get_header_value_count("Host") == 1 ? request.get_header_value("Host") : "";
            send(site.answer(
                     {request.method, host, request.path, request.params, Connection::current()->left_or_late()}),
                 response);
            return HandlerResponse::Handled;
        });
    }

    /// Gives the port. Throws io::Error.
    int bind(int port) {
        const std::string host = "127.0.0.1";
        const int bound = port == 0 ? bind_to_any_port(host) : bind_to_port(host, port) ? port : -1;
        if (bound < 0) throw io::Error{fmt::format("port {} cannot be used: {}", port, io::system_failure())};
        ::listen(svr_sock_, SOMAXCONN);  // the library's own queue holds five
        return bound;
    }

private:
    static void send(const serve::Answer& answer, httplib::Response& response) {
        response.status = answer.status;
        for (const auto& [name, value] : answer.headers) response.set_header(name, value);
        if (!answer.stream) return response.set_content(answer.body, answer.type);
        response.set_chunked_content_provider(answer.type, [stream = answer.stream](auto, httplib::DataSink& sink) {
            stream([&](std::string_view part) { return sink.write(part.data(), part.size()); },
                   Connection::current()->left());
            sink.done();
            return true;
        });
    }

    /// A template, since later versions of the library also ask for both addresses.
    static bool process(auto& server, Connection& connection) {
        const std::function simplify = [](httplib::Request& request) {
            request.ranges.clear();
            request.headers.erase("Accept-Encoding");  // compressing takes longer than it saves here
        };
        bool closed = false;
        if constexpr (requires { server.process_request(connection, true, closed, simplify); }) {
            return server.process_request(connection, true, closed, simplify);
        } else {
            return server.process_request(connection, "", 0, "", 0, true, closed, simplify);
        }
    }

    bool process_and_close_socket(socket_t socket) override {
        const io::Descriptor closer{socket};
        try {
            Connection connection{socket, time_limit_};
            Connection::current() = &connection;
            const Clock::time_point start = Clock::now();
            const bool served = process(*this, connection);
            if (Clock::now() - start > long_request) release_memory();
            return served;
        } catch (const std::exception&) {
            return false;  // a download then lacks its last chunk, and the browser says that it has failed
        }
    }

    milliseconds time_limit_;
};

void open_browser(const Context& context, std::string address) {
    std::string program = "xdg-open";
    const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    // In a session of its own, the browser outlives a Ctrl-C.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    pid_t child = 0;
    const int failure = ::posix_spawnp(&child, program.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    if (failure != 0 || (::waitpid(child, &status, 0) == child && status != 0))
        context.note("no browser could be opened; open the address yourself");
}

}  // namespace

int serve_archive(Context& context, const ServeOptions& options) {
    context.needs_all_games("an archive in a browser");
    if (!context.output_path.empty() || !context.summary_path.empty())
        throw UsageError{"the games go to a browser, so -o and --summary cannot be used"};
    serve::Site site{context};
    Server server{site, parse_time_limit(options.time_limit)};
    const int port = server.bind(options.port);
    io::Output& output = context.open_output();
    site.open_on(port);
    output.write(site.address() + "\n");
    output.flush();
    if (!options.no_open) std::thread{open_browser, std::cref(context), site.ticket()}.detach();
    server.listen_after_bind();
    throw io::Error{"no more connections can be accepted: " + io::system_failure()};
}

}  // namespace movetext::tools
