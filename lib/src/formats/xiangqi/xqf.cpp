#include "formats/decoders.hpp"

#include "formats/binary/frames.hpp"
#include "formats/xiangqi/board.hpp"
#include "formats/xiangqi/tree_framer.hpp"

namespace movetext::formats {
namespace {

constexpr std::size_t xqf_header_bytes = 1024;

bool is_scrambled(std::string_view file) {
    return byte_at(file, 2) > 10;
}

/// The zero tells it from text that opens with XQ and a line end.
bool opens_as_xqf(std::string_view head) {
    const std::uint32_t sum = byte_at(head, 12) + byte_at(head, 13) + byte_at(head, 14) + byte_at(head, 15);
    return head.starts_with("XQ") && byte_at(head, 2) <= 18 && (!is_scrambled(head) || sum % 256 == 0) &&
           head.substr(0, xqf_header_bytes).find('\0') != std::string_view::npos;
}

/// What is to be taken from each stored number.
struct XqfKeys {
    std::uint32_t man = 0;
    std::uint32_t origin = 0;
    std::uint32_t destination = 0;
    std::uint32_t comment = 0;

    explicit XqfKeys(std::string_view file) {
        if (!is_scrambled(file)) return;
        const auto mixed = [&](std::size_t at) { return 54 * byte_at(file, at) * byte_at(file, at) + 221; };
        man = mixed(13) * byte_at(file, 13) % 256;
        origin = mixed(14) * man % 256;
        destination = mixed(15) * origin % 256;
        comment = big_endian(file, 12, 2) % 32000 + 767;
    }
};

xiangqi::Point xqf_point(std::uint32_t stored, std::uint32_t key) {
    const std::uint32_t point = (stored - key) % 256;
    return {point / 10, point % 10};
}

void unmask(std::string& file) {
    constexpr std::string_view phrase = "[(C) Copyright Mr. Dong Shiwei.]";
    for (std::size_t at = xqf_header_bytes; at < file.size() && is_scrambled(file); ++at) {
        const std::uint32_t key = (byte_at(file, 12 + at % 4) & byte_at(file, 3)) | byte_at(file, 8 + at % 4);
        file[at] = static_cast<char>(byte_at(file, at) - (byte_at(phrase, at % phrase.size()) & key));
    }
}

class XqfSteps final : public xiangqi::Steps {
public:
    /// The file has been unmasked.
    explicit XqfSteps(std::string_view file)
        : keys_{file}, scrambled_{is_scrambled(file)}, rest_{bytes_at(file, xqf_header_bytes)} {}

    std::optional<xiangqi::Step> next() override {
        const std::uint32_t flags = byte_at(rest_, 2);
        const std::size_t fixed = !scrambled_ || (flags & 0x20) != 0 ? 8 : 4;
        const std::uint32_t stored = fixed == 8 ? little_endian(rest_, 4, 4) : 0;
        const std::size_t length = stored == 0 ? 0 : stored - keys_.comment;
        if (rest_.size() < fixed || rest_.size() - fixed < length) return std::nullopt;
        const xiangqi::Step step{.from = xqf_point(byte_at(rest_, 0), 24 + keys_.origin),
                                 .to = xqf_point(byte_at(rest_, 1), 32 + keys_.destination),
                                 .has_next = (flags & (scrambled_ ? 0x80 : 0xF0)) != 0,
                                 .has_alternative = (flags & (scrambled_ ? 0x40 : 0x0F)) != 0,
                                 .comment = up_to_zero(rest_.substr(fixed, length))};
        rest_.remove_prefix(fixed + length);
        return step;
    }

    std::size_t bytes_left() const override { return rest_.size(); }

    std::string utf8(std::string_view comment, Decoding& decoding) const override {
        return decoding.text_in(decoding.encoding, comment);
    }

private:
    XqfKeys keys_;
    bool scrambled_;
    std::string_view rest_;
};

class XqfFramer final : public xiangqi::TreeFramer {
public:
    XqfFramer(io::Document& document, const std::string& encoding)
        : TreeFramer{document, encoding.empty() ? "GBK" : encoding} {}

private:
    bool opens_game(std::string_view head) const override { return opens_as_xqf(head); }

    std::optional<std::size_t> prepare(std::string& bytes) const override {
        unmask(bytes);
        return xiangqi::bytes_after(XqfSteps{bytes});
    }
};

xiangqi::Board xqf_board(std::string_view file) {
    const XqfKeys keys{file};
    const std::size_t turned = byte_at(file, 2) >= 12 ? keys.man + 1 : 0;
    xiangqi::Board board;
    for (std::size_t i = 0; i < xiangqi::listed_men.size(); ++i)
        board.put(xiangqi::listed_men[(i + turned) % xiangqi::listed_men.size()],
                  xqf_point(byte_at(file, 16 + i), keys.man));
    return board;
}

void decode_xqf(Decoding& decoding, record::Game& game) {
    static constexpr struct {
        std::string_view tag;
        std::size_t offset;
        std::size_t size;
    } fields[] = {{"Title", 80, 64},      {"Event", 208, 64},     {"Date", 272, 16},     {"Site", 288, 16},
                  {"Red", 304, 16},       {"Black", 320, 16},     {"TimeRule", 336, 64}, {"RedTime", 400, 16},
                  {"BlackTime", 416, 16}, {"Annotator", 464, 16}, {"Author", 480, 16}};
    const auto [file] = parts_of<1>(game.source);
    game.variant = decoding.catalog.find("xiangqi");
    for (const auto& [tag, offset, size] : fields) {
        const std::string_view words = bytes_at(file, offset + 1, size - 1).substr(0, byte_at(file, offset));
        add_tag(game, tag, decoding.text_in(decoding.encoding, up_to_zero(words)));
    }
    add_result(game, xiangqi::numbered_result(byte_at(file, 51)));
    xqf_board(file).write_start(xiangqi::add_steps(XqfSteps{file}, decoding, game), byte_at(file, 50) == 1, game);
}

}  // namespace

const Decoder xqf_decoder = binary_decoder<XqfFramer>(opens_as_xqf, decode_xqf);

}  // namespace movetext::formats
