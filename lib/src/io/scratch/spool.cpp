#include "io/scratch/spool.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "io/error.hpp"
#include "io/scratch/packing.hpp"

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

}  // namespace

Descriptor scratch_file() {
    std::string path = scratch_folder() + "/movetext-XXXXXX";
    Descriptor file{::mkostemp(path.data(), O_CLOEXEC)};
    if (!file) scratch_failure();
    ::unlink(path.c_str());
    return file;
}

void Spool::append(std::string_view bytes) {
    if (tail_.append(bytes).size() <= memory_) return;
    if (!file_) file_ = scratch_file();
    if (!file_.write_all(tail_)) scratch_failure();
    in_file_ += tail_.size();
    tail_.clear();
}

void Spool::append_record(std::string_view bytes) {
    pack(std::uint64_t{bytes.size()}, tail_);
    append(bytes);
}

std::string_view Spool::record_at(std::uint64_t offset, std::string& buffer) const {
    read(offset, sizeof offset, buffer.erase());
    std::string_view size = buffer;
    const auto count = unpack<std::uint64_t>(size);
    read(offset + sizeof offset, count, buffer.erase());
    return buffer;
}

void Spool::read(std::uint64_t offset, std::size_t count, std::string& out) const {
    const std::size_t from_file = offset < in_file_ ? std::min<std::uint64_t>(count, in_file_ - offset) : 0;
    if (!file_.read_all(offset, from_file, out)) scratch_failure();
    if (count > from_file) out.append(tail_, offset + from_file - in_file_, count - from_file);
}

}  // namespace movetext::io
