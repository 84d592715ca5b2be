#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/source.hpp"

namespace movetext::io {

/// What one call of a decoder or encoder did.
struct Progress {
    std::size_t used = 0;
    std::size_t made = 0;
    bool complete = false;        ///< decoding: the data may end here; encoding: the flush is done
    const char* fault = nullptr;  ///< what is wrong after the bytes that were made
};

class Decompressor {
public:
    /// A decoder is always given at least this much room, enough for any character.
    static constexpr std::size_t least_room = 16;
    /// It may wait for this much input before it uses any.
    static constexpr std::size_t most_wanted = 128 << 10;

    Decompressor() = default;
    Decompressor(const Decompressor&) = delete;
    Decompressor& operator=(const Decompressor&) = delete;
    virtual ~Decompressor() = default;

    /// Using and making nothing asks for more input.
    virtual Progress decode(std::string_view input, std::span<char> room) = 0;
};

enum class Flush : std::uint8_t { none, so_far, finish };

class Compressor {
public:
    Compressor() = default;
    Compressor(const Compressor&) = delete;
    Compressor& operator=(const Compressor&) = delete;
    virtual ~Compressor() = default;

    virtual Progress encode(std::string_view input, std::span<char> room, Flush flush) = 0;
};

/// What `decoder` makes of `source`. Messages call the input `what`, such as "gzip data", and count its
/// bytes from `offset`.
std::unique_ptr<Source> decoded_source(std::unique_ptr<Source> source, std::unique_ptr<Decompressor> decoder,
                                       std::string what, std::uint64_t offset = 0);

}  // namespace movetext::io
