#pragma once

#include <memory>

#include "io/compress/codec.hpp"

namespace movetext::io {

std::unique_ptr<Decoder> zstd_decoder();
std::unique_ptr<Encoder> zstd_encoder();
std::unique_ptr<Decoder> gzip_decoder();
std::unique_ptr<Encoder> gzip_encoder();
std::unique_ptr<Decoder> bzip2_decoder();
std::unique_ptr<Encoder> bzip2_encoder();
std::unique_ptr<Decoder> xz_decoder();
std::unique_ptr<Encoder> xz_encoder();

}  // namespace movetext::io
