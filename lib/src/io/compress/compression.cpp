#include "io/compress/compression.hpp"

#include <algorithm>
#include <array>

#include "io/file/names.hpp"

namespace movetext::io {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view bytes;
    const Compression* compression;
    unsigned char first_byte_mask = 0xFF;

    bool agrees_with(std::string_view head) const {
        const std::size_t size = std::min(head.size(), bytes.size());
        return size > 0 && (head[0] & first_byte_mask) == static_cast<unsigned char>(bytes[0]) &&
               head.substr(1, size - 1) == bytes.substr(1, size - 1);
    }
};

constexpr std::array signatures{
    Signature{"\x28\xB5\x2F\xFD", &zstd},
    Signature{"\x50\x2A\x4D\x18", &zstd, 0xF0},  // a skippable frame, with which pzstd starts
    Signature{"\x1F\x8B", &gzip},
    Signature{"BZh", &bzip2},
    Signature{"\xFD\x37zXZ\0"sv, &xz},
};

}  // namespace

const Compression* compression_by_content(std::string_view head) {
    for (const Signature& signature : signatures) {
        if (head.size() >= signature.bytes.size() && signature.agrees_with(head)) return signature.compression;
    }
    return nullptr;
}

const Compression* compression_by_name(std::string_view path) {
    for (const Compression* compression : {&zstd, &gzip, &bzip2, &xz}) {
        if (has_ending(path, compression->ending)) return compression;
    }
    return nullptr;
}

const Compression* compression_called(std::string_view name) {
    for (const Compression* compression : {&zstd, &gzip, &bzip2, &xz}) {
        if (compression->name == name) return compression;
    }
    return nullptr;
}

bool may_become_signature(std::string_view head) {
    return std::any_of(signatures.begin(), signatures.end(), [&](const Signature& signature) {
        return head.size() < signature.bytes.size() && signature.agrees_with(head);
    });
}

}  // namespace movetext::io
