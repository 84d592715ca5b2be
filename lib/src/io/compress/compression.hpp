#pragma once

#include <memory>
#include <string_view>

#include "io/compress/codec.hpp"

namespace movetext::io {

/// A way to compress one stream. Its decoder reads any number of such streams in a row.
struct Compression {
    std::string_view name;
    std::string_view ending;
    std::unique_ptr<Decompressor> (*make_decoder)();
    std::unique_ptr<Compressor> (*make_encoder)();

    template <class Decoder, class Encoder>
    static constexpr Compression of(std::string_view name, std::string_view ending) {
        return {name, ending, []() -> std::unique_ptr<Decompressor> { return std::make_unique<Decoder>(); },
                []() -> std::unique_ptr<Compressor> { return std::make_unique<Encoder>(); }};
    }
};

extern const Compression zstd, gzip, bzip2, xz;

/// Null for anything else.
const Compression* compression_by_content(std::string_view head);
const Compression* compression_by_name(std::string_view path);
const Compression* compression_called(std::string_view name);

/// Whether so few bytes could still turn out to open compressed data or an archive.
bool may_become_signature(std::string_view head);

}  // namespace movetext::io
