#include "engine/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>

#include "engine/failure.hpp"

namespace movetext::engine {
namespace {

constexpr std::size_t longest_line = 1 << 20;

/// How the child starts: on our two channels, in a new group, and with the signals that we ignore back to normal.
class Launcher {
public:
    Launcher(const io::Descriptor& input, const io::Descriptor& output, bool read_errors) {
        posix_spawn_file_actions_init(&actions_);
        posix_spawn_file_actions_adddup2(&actions_, input.number(), STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions_, output.number(), STDOUT_FILENO);
        if (read_errors) posix_spawn_file_actions_adddup2(&actions_, output.number(), STDERR_FILENO);
        sigset_t restored;
        sigemptyset(&restored);
        sigaddset(&restored, SIGPIPE);
        sigaddset(&restored, SIGXFSZ);
        posix_spawnattr_init(&attributes_);
        posix_spawnattr_setsigdefault(&attributes_, &restored);
        posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    }
    Launcher(const Launcher&) = delete;
    Launcher& operator=(const Launcher&) = delete;
    ~Launcher() {
        posix_spawnattr_destroy(&attributes_);
        posix_spawn_file_actions_destroy(&actions_);
    }

    /// Gives 0, or an `errno`.
    int launch(std::string program, pid_t& id) const {
        const std::array<char*, 2> arguments{program.data(), nullptr};
        return posix_spawnp(&id, program.c_str(), &actions_, &attributes_, arguments.data(), environ);
    }

private:
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

void kill_group(int group) {
    if (group > 1) ::kill(-group, SIGKILL);  // 0 and 1 would mean our own group and every process
}

[[noreturn]] void fail_to_start() {
    throw Failure{"cannot be started: " + io::system_failure()};
}

bool ready_by(const io::Descriptor& channel, short events, Clock::time_point deadline) {
    using std::chrono::milliseconds;
    const milliseconds left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
    return left.count() > 0 && channel.wait(events, std::min(left, milliseconds{INT_MAX}));
}

}  // namespace

Process::Process(const std::string& program, bool read_errors) : on_interrupt_{[this] { kill_group(id_); }} {
    // Unlike a pipe, a socket can be written to after the program's death without raising SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail_to_start();
    const io::Descriptor its_input{ends[0]};
    input_ = io::Descriptor{ends[1]};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start();
    output_ = io::Descriptor{ends[0]};
    const io::Descriptor its_output{ends[1]};

    const Launcher launcher{its_input, its_output, read_errors};
    pid_t id = 0;
    int error = launcher.launch(program, id);
    if (error == ENOENT && program.find('/') == std::string::npos) error = launcher.launch("/usr/games/" + program, id);
    errno = error;
    if (error != 0) fail_to_start();
    id_ = id;
}

void Process::write_line(std::string line, Clock::time_point deadline) {
    line += '\n';
    for (std::string_view rest = line; !rest.empty();) {
        const ssize_t count = send(input_.number(), rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EAGAIN && errno != EINTR) {
            if (!end_) end_ = end();  // read_line() tells of it, after what the program had printed
            return;
        } else if (!ready_by(input_, POLLOUT, deadline)) {
            throw Failure{"has stopped reading its commands"};
        }
    }
}

std::optional<std::string_view> Process::read_line(Clock::time_point deadline) {
    for (;;) {
        if (const std::size_t end = received_.find('\n', taken_); end != std::string::npos) {
            const std::size_t begin = std::exchange(taken_, end + 1);
            return std::string_view{received_}.substr(begin, end - begin);
        }
        received_.erase(0, std::exchange(taken_, 0));
        if (received_.size() > longest_line) throw Failure{"prints a line that has no end"};
        if (!ready_by(output_, POLLIN, deadline)) return std::nullopt;
        std::array<char, 16 << 10> block;
        const ssize_t count = read(output_.number(), block.data(), block.size());
        if (count > 0) {
            received_.append(block.data(), static_cast<std::size_t>(count));
        } else if (count == 0 || errno != EINTR) {
            report_end();
        }
    }
}

int Process::end() {
    // The group is killed before the program is waited for, while its number cannot yet be anyone else's.
    kill_group(id_);
    const int id = id_.exchange(0);
    int status = 0;
    if (id == 0) return status;
    kill(id, SIGKILL);  // it may have left its group
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

void Process::report_end() {
    const int status = end_ ? *end_ : end();
    if (WIFEXITED(status)) throw Failure{fmt::format("ended with status {}", WEXITSTATUS(status))};
    if (WTERMSIG(status) == SIGKILL) throw Failure{"was killed, or closed its input or output"};
    throw Failure{fmt::format("died of signal {}", WTERMSIG(status))};
}

}  // namespace movetext::engine
