#include "io/file/mapping.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include "io/error.hpp"
#include "io/file/descriptor.hpp"
#include "io/file/identity.hpp"

namespace movetext::io {

Mapping::Mapping(const std::string& path) {
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    if (!file) throw Error{"cannot be opened: " + system_failure()};
    const auto state = state_of(file.number());
    if (!state) throw Error{"is no regular file"};
    if (state->size == 0) return;
    start_ = ::mmap(nullptr, state->size, PROT_READ, MAP_PRIVATE, file.number(), 0);
    if (start_ == MAP_FAILED) throw Error{"cannot be read: " + system_failure()};
    size_ = state->size;
}

Mapping::~Mapping() {
    if (size_ > 0) ::munmap(start_, size_);
}

}  // namespace movetext::io
