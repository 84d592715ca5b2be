#include "io/scratch/spool.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "io/error.hpp"

namespace movetext::io {
namespace {

std::string scratch_folder() {
    const char* const named = std::getenv("TMPDIR");
    return named != nullptr && *named != '\0' ? named : "/tmp";
}

[[noreturn]] void scratch_failure() {
    const std::string cause = system_failure();
    throw Error{fmt::format("a temporary file in {}: {}; TMPDIR can name another folder", scratch_folder(), cause)};
}

Descriptor nameless_file() {
    std::string path = scratch_folder() + "/movetext-XXXXXX";
    Descriptor file{::mkostemp(path.data(), O_CLOEXEC)};
    if (!file) scratch_failure();
    ::unlink(path.c_str());
    return file;
}

}  // namespace

void Spool::append(std::string_view bytes) {
    if (tail_.append(bytes).size() <= memory_) return;
    if (!file_) file_ = nameless_file();
    if (!file_.write_all(tail_)) scratch_failure();
    in_file_ += tail_.size();
    tail_.clear();
}

void Spool::read(std::uint64_t offset, std::size_t count, std::string& out) const {
    while (count > 0 && offset < in_file_) {
        const std::size_t start = out.size();
        out.resize(start + std::min<std::uint64_t>(count, in_file_ - offset));
        const auto got = ::pread(file_.number(), out.data() + start, out.size() - start, static_cast<off_t>(offset));
        if (got == 0 || (got < 0 && errno != EINTR)) scratch_failure();
        const auto size = static_cast<std::size_t>(std::max<ssize_t>(got, 0));
        out.resize(start + size);
        offset += size;
        count -= size;
    }
    if (count > 0) out.append(tail_, offset - in_file_, count);
}

}  // namespace movetext::io
