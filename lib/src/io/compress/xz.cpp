#include <lzma.h>

#include <new>

#include "io/compress/compression.hpp"
#include "io/compress/stream.hpp"

namespace movetext::io {
namespace {

Progress xz_outcome(lzma_ret status) {
    switch (status) {
        case LZMA_OK:
        case LZMA_BUF_ERROR: return {};
        case LZMA_STREAM_END: return {.complete = true};
        case LZMA_FORMAT_ERROR: return {.fault = "no xz stream starts there"};
        case LZMA_MEM_ERROR: return {.fault = "it needs more memory than there is"};
        case LZMA_OPTIONS_ERROR: return {.fault = "it uses unknown options"};
        default: return {.fault = "a block fails its checks"};
    }
}

class XzDecompressor final : public ConcatenatedDecompressor {
public:
    ~XzDecompressor() override { lzma_end(&stream_); }

private:
    void start_stream() override {
        if (lzma_stream_decoder(&stream_, UINT64_MAX, 0) != LZMA_OK) throw std::bad_alloc{};
    }

    Progress decode_stream(std::string_view input, std::span<char> room) override {
        return advance(stream_, input, room, [&] { return xz_outcome(lzma_code(&stream_, LZMA_RUN)); });
    }

    lzma_stream stream_{};
};

class XzCompressor final : public Compressor {
public:
    XzCompressor() {
        if (lzma_easy_encoder(&stream_, LZMA_PRESET_DEFAULT, LZMA_CHECK_CRC64) != LZMA_OK) throw std::bad_alloc{};
    }
    ~XzCompressor() override { lzma_end(&stream_); }

    Progress encode(std::string_view input, std::span<char> room, Flush flush) override {
        const lzma_action action = flush == Flush::none     ? LZMA_RUN
                                   : flush == Flush::so_far ? LZMA_SYNC_FLUSH
                                                            : LZMA_FINISH;
        return advance(stream_, input, room, [&] { return xz_outcome(lzma_code(&stream_, action)); });
    }

private:
    lzma_stream stream_{};
};

}  // namespace

constinit const Compression xz = Compression::of<XzDecompressor, XzCompressor>("xz", ".xz");

}  // namespace movetext::io
