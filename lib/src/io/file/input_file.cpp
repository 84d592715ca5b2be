#include "io/file/input_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "io/error.hpp"

namespace movetext::io {
namespace {

class SharedFile final : public Source {
public:
    explicit SharedFile(std::shared_ptr<File> file) : file_{std::move(file)} {}

    std::size_t read(std::span<char> buffer) override { return file_->read(buffer); }
    bool ready(std::chrono::milliseconds patience) override { return file_->ready(patience); }

private:
    std::shared_ptr<File> file_;
};

}  // namespace

File::File(const Input& input) : stop_{input.stop}, size_{input.size} {
    if (!input.error.empty()) throw Error{input.error};
    // A named pipe would not even open until it has a writer.
    const int flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | (stop_.stop_possible() && !seekable() ? O_NONBLOCK : 0);
    descriptor_ = input.path == "-" ? Descriptor::copy_of(STDIN_FILENO) : Descriptor{::open(input.path.c_str(), flags)};
    if (!descriptor_) throw Error{"cannot be opened: " + system_failure()};
    if (input.state) promised_ = input.state->size;
    if (input.state && input.path == "-")
        origin_ = static_cast<std::uint64_t>(::lseek(descriptor_.number(), 0, SEEK_CUR));
    if (input.from > 0 && seek(static_cast<std::int64_t>(input.from), SEEK_SET) < 0)
        throw Error{"cannot be read: " + system_failure()};
}

void File::wait_unless_stopped() {
    constexpr std::chrono::milliseconds patience{50};
    while (!ready(patience)) {
        if (stop_.stop_requested()) throw Error{"the reading was stopped"};
    }
}

std::size_t File::read(std::span<char> buffer) {
    while (!ended_ && !buffer.empty()) {
        if (stop_.stop_possible()) wait_unless_stopped();
        const ssize_t answer = ::read(descriptor_.number(), buffer.data(), buffer.size());
        if (answer >= 0) {
            const auto size = static_cast<std::size_t>(answer);
            offset_.store(offset() + size, std::memory_order_relaxed);
            // A short read up to the listed size is the end, which saves each small file a system call.
            ended_ = size == 0 || (size < buffer.size() && offset() == size_);
            if (size == 0) break;
            // They thin out along the file. One that was read at a go needs none.
            if (promised_ && !ended_ && (samples_.empty() || offset() > samples_.back().first / 8 * 9)) {
                const std::size_t count = std::min<std::size_t>(size, 256);
                samples_.emplace_back(offset() - count, std::string{buffer.data() + size - count, count});
            }
            return size;
        }
        if (errno == EAGAIN) {
            descriptor_.wait(POLLIN, forever);
        } else if (errno != EINTR) {
            throw Error{fmt::format("cannot be read after byte {}: {}", offset(), system_failure())};
        }
    }
    if (ended_ && promised_) check_unchanged();
    return 0;
}

void File::check_unchanged() {
    const std::uint64_t promised = *std::exchange(promised_, std::nullopt);
    if (origin_ + offset() < promised)
        throw Error{fmt::format("another program has shortened it: only {} of its {} bytes were read",
                                origin_ + offset(), promised)};
    for (const auto& [place, bytes] : samples_) {
        if (bytes_at(origin_ + place, bytes.size()) != bytes)
            throw Error{"another program rewrote it while it was read"};
    }
}

std::string File::bytes_at(std::uint64_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    const ssize_t size = ::pread(descriptor_.number(), bytes.data(), count, static_cast<off_t>(offset));
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    return bytes;
}

bool File::ready(std::chrono::milliseconds patience) {
    return ended_ || seekable() || descriptor_.wait(POLLIN, patience);
}

std::int64_t File::seek(std::int64_t offset, int whence) {
    const std::int64_t place = ::lseek(descriptor_.number(), offset, whence);
    if (place >= 0) offset_.store(static_cast<std::uint64_t>(place), std::memory_order_relaxed);
    ended_ = false;
    return place;
}

std::unique_ptr<Source> shared_source(std::shared_ptr<File> file) {
    return std::make_unique<SharedFile>(std::move(file));
}

}  // namespace movetext::io
