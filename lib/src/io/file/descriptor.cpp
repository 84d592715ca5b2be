#include "io/file/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "text/strings.hpp"

namespace movetext::io {

Descriptor Descriptor::copy_of(int number) {
    return Descriptor{::fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)};
}

bool Descriptor::close() {
    return number_ < 0 || ::close(std::exchange(number_, -1)) == 0;
}

bool Descriptor::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t size = ::write(number_, bytes.data(), bytes.size());
        if (size >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(size));
        } else if (errno == EAGAIN) {
            wait(POLLOUT, forever);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool Descriptor::read_all(std::uint64_t offset, std::size_t count, std::string& out) const {
    out.resize(out.size() + count);
    return read_all(offset, std::span{out}.last(count));
}

bool Descriptor::read_all(std::uint64_t offset, std::span<char> buffer) const {
    while (!buffer.empty()) {
        const ssize_t size = ::pread(number_, buffer.data(), buffer.size(), static_cast<off_t>(offset));
        if (size < 0 && errno == EINTR) continue;
        if (size <= 0) return false;
        offset += static_cast<std::size_t>(size);
        buffer = buffer.subspan(static_cast<std::size_t>(size));
    }
    return true;
}

bool Descriptor::wait(short events, std::chrono::milliseconds patience) const {
    pollfd request{.fd = number_, .events = events};
    for (;;) {
        const int answer = ::poll(&request, 1, static_cast<int>(patience.count()));
        if (answer >= 0 || errno != EINTR) return answer != 0;  // the next read or write reports a failure
    }
}

std::string system_failure() {
    std::string message = std::generic_category().message(errno);
    message.front() = text::to_lower(message.front());
    return message;
}

}  // namespace movetext::io
