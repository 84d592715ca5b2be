#pragma once

#include <algorithm>
#include <climits>

#include "io/compress/codec.hpp"

// What zlib, libbz2 and liblzma have in common.
namespace movetext::io {

/// Points a library's stream at the buffers, makes `call`, and measures how far it got.
template <class Stream, class Call>
Progress advance(Stream& stream, std::string_view input, std::span<char> room, Call call) {
    const auto offered = static_cast<unsigned>(std::min<std::size_t>(input.size(), UINT_MAX));
    const auto free = static_cast<unsigned>(std::min<std::size_t>(room.size(), UINT_MAX));
    stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(input.data()));
    stream.avail_in = offered;
    stream.next_out = reinterpret_cast<decltype(stream.next_out)>(room.data());
    stream.avail_out = free;
    Progress progress = call();
    progress.used = offered - stream.avail_in;
    progress.made = free - stream.avail_out;
    return progress;
}

/// Reads streams in a row, with zero padding between or after them, through a library that stops after each.
class ConcatenatedDecompressor : public Decompressor {
public:
    Progress decode(std::string_view input, std::span<char> room) final {
        if (between_streams_) {
            const std::size_t padding = std::min(input.find_first_not_of('\0'), input.size());
            if (padding > 0 || input.empty()) return {.used = padding, .complete = true};
            start_stream();
        }
        const Progress progress = decode_stream(input, room);
        between_streams_ = progress.complete;
        return progress;
    }

private:
    virtual void start_stream() = 0;
    virtual Progress decode_stream(std::string_view input, std::span<char> room) = 0;

    bool between_streams_ = true;
};

}  // namespace movetext::io
