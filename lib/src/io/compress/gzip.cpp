#include <zlib.h>

#include <new>

#include "io/compress/compression.hpp"
#include "io/compress/stream.hpp"

namespace movetext::io {
namespace {

constexpr int gzip_window = MAX_WBITS + 16;  // adding 16 asks zlib for gzip's wrapper

class GzipDecompressor final : public ConcatenatedDecompressor {
public:
    GzipDecompressor() {
        if (inflateInit2(&stream_, gzip_window) != Z_OK) throw std::bad_alloc{};
    }
    ~GzipDecompressor() override { inflateEnd(&stream_); }

private:
    void start_stream() override { inflateReset(&stream_); }

    Progress decode_stream(std::string_view input, std::span<char> room) override {
        return advance(stream_, input, room, [&]() -> Progress {
            const int status = inflate(&stream_, Z_NO_FLUSH);
            if (status >= Z_OK || status == Z_BUF_ERROR) return {.complete = status == Z_STREAM_END};
            return {.fault = stream_.msg ? stream_.msg : zError(status)};
        });
    }

    z_stream stream_{};
};

class GzipCompressor final : public Compressor {
public:
    GzipCompressor() {
        constexpr int memory_level = 8;
        const int status =
            deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, memory_level, Z_DEFAULT_STRATEGY);
        if (status != Z_OK) throw std::bad_alloc{};
    }
    ~GzipCompressor() override { deflateEnd(&stream_); }

    Progress encode(std::string_view input, std::span<char> room, Flush flush) override {
        return advance(stream_, input, room, [&]() -> Progress {
            if (flush == Flush::finish) return {.complete = deflate(&stream_, Z_FINISH) == Z_STREAM_END};
            deflate(&stream_, flush == Flush::none ? Z_NO_FLUSH : Z_SYNC_FLUSH);
            return {.complete = stream_.avail_out > 0};
        });
    }

private:
    z_stream stream_{};
};

}  // namespace

constinit const Compression gzip = Compression::of<GzipDecompressor, GzipCompressor>("gzip", ".gz");

}  // namespace movetext::io
