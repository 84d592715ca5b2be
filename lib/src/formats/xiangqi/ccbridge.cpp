#include "formats/decoders.hpp"

#include "formats/binary/frames.hpp"
#include "formats/xiangqi/board.hpp"
#include "formats/xiangqi/tree_framer.hpp"
#include "io/error.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

using namespace std::string_view_literals;

bool opens_as_cbr(std::string_view head) {
    return head.starts_with("CCBridge Record\0"sv);
}

bool opens_as_cbl(std::string_view head) {
    return head.starts_with("CCBridgeLibrary\0"sv);
}

bool is_first_version(std::string_view record) {
    return byte_at(record, 19) == 1;
}

/// From the result on, both versions have the same fields.
std::string_view from_result_on(std::string_view record) {
    return bytes_at(record, is_first_version(record) ? 1820 : 2076);
}

std::string bridge_text(std::string_view field, Decoding& decoding) {
    std::size_t size = 0;
    while (size + 1 < field.size() && little_endian(field, size, 2) != 0) size += 2;
    return decoding.text_in("UTF-16LE", field.substr(0, size));
}

class BridgeSteps final : public xiangqi::Steps {
public:
    explicit BridgeSteps(std::string_view record)
        : first_version_{is_first_version(record)}, rest_{bytes_at(from_result_on(record), 138)} {}

    std::optional<xiangqi::Step> next() override {
        const std::uint32_t flags = byte_at(rest_, 0);
        const std::size_t fixed = (flags & 4) != 0 ? 8 : 4;
        const std::size_t length = fixed == 8 ? little_endian(rest_, 4, 4) : 0;
        if (rest_.size() < fixed || rest_.size() - fixed < length) return std::nullopt;
        const xiangqi::Step step{.from = point(byte_at(rest_, 2)),
                                 .to = point(byte_at(rest_, 3)),
                                 .has_next = (flags & 1) == 0,
                                 .has_alternative = (flags & 2) != 0,
                                 .comment = rest_.substr(fixed, length)};
        rest_.remove_prefix(fixed + length);
        return step;
    }

    std::size_t bytes_left() const override { return rest_.size(); }

    std::string utf8(std::string_view comment, Decoding& decoding) const override {
        return bridge_text(comment, decoding);
    }

private:
    xiangqi::Point point(std::uint32_t code) const {
        return first_version_ ? xiangqi::point_in_row(code / 16, code % 16) : xiangqi::point_in_row(code % 9, code / 9);
    }

    bool first_version_;
    std::string_view rest_;
};

class CbrFramer final : public xiangqi::TreeFramer {
public:
    using TreeFramer::TreeFramer;

private:
    bool opens_game(std::string_view head) const override { return opens_as_cbr(head); }

    std::optional<std::size_t> prepare(std::string& bytes) const override {
        return xiangqi::bytes_after(BridgeSteps{bytes});
    }
};

/// A library is a header, an index with an entry for each block, and the blocks. A long game takes several.
class CblFramer final : public Framer {
public:
    using Framer::Framer;

private:
    static constexpr std::size_t header_bytes = 66'624;
    static constexpr std::size_t entry_bytes = 276;
    static constexpr std::size_t block_bytes = 4096;

    bool advance() override {
        if (opens_as_cbl(peek(block_bytes))) {  // also where libraries have been joined
            end();
            read_index();
        }
        const std::string_view block = take(block_bytes);
        if (block.empty()) {
            end();
            return false;
        }
        if (opens_as_cbr(block)) {
            if (!record_.empty()) add_game({record_});
            record_ = block;
            whole_ = xiangqi::bytes_after(BridgeSteps{record_}).has_value();
        } else if (!whole_ && record_.size() < record::limits::game_bytes) {
            record_ += block;
        } else if (!is_zeros(block)) {
            ++stray_blocks_;
        }
        ++blocks_;
        return true;
    }

    void read_index() {
        const std::string_view header = take(header_bytes);
        if (header.size() < header_bytes) throw io::Error{"the library is cut short inside its header"};
        for (std::uint32_t slot = 0, slots = little_endian(header, 60, 4); slot < slots; ++slot) {
            const std::string_view entry = take(entry_bytes);
            if (entry.size() < entry_bytes) throw io::Error{"the library is cut short inside its index"};
            if ((byte_at(entry, 0) & 2) != 0) used_blocks_ = std::uint64_t{slot} + 1;
        }
    }

    void end() {
        if (!record_.empty()) add_game({record_});
        if (stray_blocks_ > 0)
            add_remark(record::Code::left_out, "left out: " + text::counted(stray_blocks_, "block") + " with no game");
        if (blocks_ < used_blocks_ || (!record_.empty() && !xiangqi::bytes_after(BridgeSteps{record_})))
            throw io::Error{"the library is cut short after " + text::counted(blocks_, "block")};
        record_.clear();
        whole_ = true;
        blocks_ = used_blocks_ = stray_blocks_ = 0;
    }

    std::string record_;
    bool whole_ = true;  // the game at hand fits its first block
    std::uint64_t blocks_ = 0;
    std::uint64_t used_blocks_ = 0;
    std::uint64_t stray_blocks_ = 0;
};

xiangqi::Board bridge_board(std::string_view points) {
    constexpr std::string_view men = "?RNBAKCP?????????rnbakcp";  // from the code 16 on
    xiangqi::Board board;
    for (std::uint32_t i = 0; i < 90; ++i) {
        if (const std::uint32_t code = byte_at(points, i))
            board.put(code - 16 < men.size() ? men[code - 16] : '?', xiangqi::point_in_row(i % 9, i / 9));
    }
    return board;
}

void decode_bridge(Decoding& decoding, record::Game& game) {
    static constexpr struct {
        std::string_view tag;
        std::size_t first_offset;
        std::size_t second_offset;
        std::size_t size = 64;
    } fields[] = {{"Title", 52, 180, 128},   {"Event", 564, 692},      {"Round", 628, 756},     {"Date", 756, 884},
                  {"Site", 820, 948},        {"Red", 948, 1076},       {"RedTeam", 1012, 1140}, {"Black", 1172, 1300},
                  {"BlackTeam", 1236, 1364}, {"Annotator", 1396, 1652}};
    const auto [record] = parts_of<1>(game.source);
    game.variant = decoding.catalog.find("xiangqi");
    for (const auto& [tag, first_offset, second_offset, size] : fields) {
        const std::string_view field = bytes_at(record, is_first_version(record) ? first_offset : second_offset, size);
        add_tag(game, tag, bridge_text(field, decoding));
    }
    const std::string_view rest = from_result_on(record);
    add_result(game, xiangqi::numbered_result(byte_at(rest, 0)));
    const xiangqi::Point first_origin = xiangqi::add_steps(BridgeSteps{record}, decoding, game);
    bridge_board(bytes_at(rest, 44)).write_start(first_origin, byte_at(rest, 36) == 2, game);
}

}  // namespace

const Decoder cbr_decoder = binary_decoder<CbrFramer>(opens_as_cbr, decode_bridge);
const Decoder cbl_decoder = binary_decoder<CblFramer>(opens_as_cbl, decode_bridge);

}  // namespace movetext::formats
