#pragma once

#include <memory>

#include "io/compress/codec.hpp"

namespace movetext::io {

std::unique_ptr<Decompressor> zstd_decoder();
std::unique_ptr<Compressor> zstd_encoder();
std::unique_ptr<Decompressor> gzip_decoder();
std::unique_ptr<Compressor> gzip_encoder();
std::unique_ptr<Decompressor> bzip2_decoder();
std::unique_ptr<Compressor> bzip2_encoder();
std::unique_ptr<Decompressor> xz_decoder();
std::unique_ptr<Compressor> xz_encoder();

}  // namespace movetext::io
