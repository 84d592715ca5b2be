#include <bzlib.h>

#include <new>

#include "io/compress/compression.hpp"
#include "io/compress/stream.hpp"

namespace movetext::io {
namespace {

class Bzip2Decompressor final : public ConcatenatedDecompressor {
public:
    ~Bzip2Decompressor() override { BZ2_bzDecompressEnd(&stream_); }

private:
    void start_stream() override {
        BZ2_bzDecompressEnd(&stream_);
        if (BZ2_bzDecompressInit(&stream_, 0, 0) != BZ_OK) throw std::bad_alloc{};
    }

    Progress decode_stream(std::string_view input, std::span<char> room) override {
        return advance(stream_, input, room, [&]() -> Progress {
            switch (BZ2_bzDecompress(&stream_)) {
                case BZ_OK: return {};
                case BZ_STREAM_END: return {.complete = true};
                case BZ_DATA_ERROR_MAGIC: return {.fault = "no bzip2 stream starts there"};
                case BZ_MEM_ERROR: return {.fault = "it needs more memory than there is"};
                default: return {.fault = "a block fails its checks"};
            }
        });
    }

    bz_stream stream_{};
};

class Bzip2Compressor final : public Compressor {
public:
    Bzip2Compressor() {
        constexpr int usual_level = 9;
        if (BZ2_bzCompressInit(&stream_, usual_level, 0, 0) != BZ_OK) throw std::bad_alloc{};
    }
    ~Bzip2Compressor() override { BZ2_bzCompressEnd(&stream_); }

    // A bzip2 block does not end on a byte, so a flush short of the finish would give a reader nothing.
    Progress encode(std::string_view input, std::span<char> room, Flush flush) override {
        return advance(stream_, input, room, [&]() -> Progress {
            if (flush == Flush::finish) return {.complete = BZ2_bzCompress(&stream_, BZ_FINISH) == BZ_STREAM_END};
            BZ2_bzCompress(&stream_, BZ_RUN);
            return {.complete = true};
        });
    }

private:
    bz_stream stream_{};
};

}  // namespace

constinit const Compression bzip2 = Compression::of<Bzip2Decompressor, Bzip2Compressor>("bzip2", ".bz2");

}  // namespace movetext::io
