#pragma once

#include <string>
#include <string_view>

namespace movetext::io {

/// A regular file, mapped into memory for reading.
class Mapping {
public:
    /// Throws Error.
    explicit Mapping(const std::string& path);
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;
    ~Mapping();

    std::string_view bytes() const { return {static_cast<const char*>(start_), size_}; }

private:
    void* start_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace movetext::io
