#include <zstd.h>

#include <algorithm>
#include <new>

#include "io/compress/compression.hpp"

namespace movetext::io {
namespace {

class ZstdDecompressor final : public Decompressor {
public:
    ZstdDecompressor() {
        if (!context_) throw std::bad_alloc{};
        // Archives made with --long=31 ask for a larger window than libzstd grants unasked.
        ZSTD_DCtx_setParameter(context_, ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    }
    ~ZstdDecompressor() override { ZSTD_freeDCtx(context_); }

    // A call that fails does not say what it made first. So that no sound byte is lost, a call either
    // hands out what is already decoded, or takes in one whole block or header. The place of a fault then does
    // not depend on how the input arrives.
    Progress decode(std::string_view input, std::span<char> room) override {
        if (holds_output_) {
            const Progress progress = call({}, room);
            if (progress.made > 0 || progress.fault) return progress;
        }
        return input.size() < wanted_ ? Progress{} : call(input.substr(0, wanted_), room);
    }

private:
    static constexpr std::size_t header_bytes = 3;

    Progress call(std::string_view input, std::span<char> room) {
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        const std::size_t answer = ZSTD_decompressStream(context_, &out, &in);
        if (ZSTD_isError(answer)) return {.fault = ZSTD_getErrorName(answer)};
        // libzstd asks for a block together with the header of the next.
        wanted_ = std::clamp<std::size_t>(answer > header_bytes ? answer - header_bytes : answer, 1, most_wanted);
        holds_output_ = out.pos == out.size && answer != 0;
        return {.used = in.pos, .made = out.pos, .complete = answer == 0};
    }

    ZSTD_DCtx* context_ = ZSTD_createDCtx();
    std::size_t wanted_ = 1;
    bool holds_output_ = false;
};

class ZstdCompressor final : public Compressor {
public:
    ZstdCompressor() {
        if (!context_) throw std::bad_alloc{};
        ZSTD_CCtx_setParameter(context_, ZSTD_c_checksumFlag, 1);
    }
    ~ZstdCompressor() override { ZSTD_freeCCtx(context_); }

    Progress encode(std::string_view input, std::span<char> room, Flush flush) override {
        const ZSTD_EndDirective directive = flush == Flush::none     ? ZSTD_e_continue
                                            : flush == Flush::so_far ? ZSTD_e_flush
                                                                     : ZSTD_e_end;
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        const std::size_t left = ZSTD_compressStream2(context_, &out, &in, directive);
        if (ZSTD_isError(left)) return {.fault = ZSTD_getErrorName(left)};
        return {.used = in.pos, .made = out.pos, .complete = left == 0};
    }

private:
    ZSTD_CCtx* context_ = ZSTD_createCCtx();
};

}  // namespace

constinit const Compression zstd = Compression::of<ZstdDecompressor, ZstdCompressor>("zstd", ".zst");

}  // namespace movetext::io
