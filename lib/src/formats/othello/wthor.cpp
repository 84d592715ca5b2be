#include "formats/decoders.hpp"

#include <fmt/format.h>

#include "formats/binary/frames.hpp"
#include "io/error.hpp"

namespace movetext::formats {
namespace {

constexpr std::size_t wthor_header_bytes = 16;
constexpr std::size_t wthor_game_bytes = 68;

/// There is no signature, but no text opens with such a date. The files of names count those in bytes 8 and 9.
bool opens_as_wthor(std::string_view head) {
    const auto at = [&](std::size_t offset) { return byte_at(head, offset); };
    const bool dated = (at(0) == 19 || at(0) == 20) && at(1) < 100 && at(2) <= 12 && at(3) <= 31;
    return head.size() >= wthor_header_bytes && dated && at(8) == 0 && at(9) == 0 && (at(12) == 0 || at(12) == 8) &&
           at(13) == 0;
}

class WthorFramer final : public Framer {
public:
    WthorFramer(io::Document& document, const std::string& encoding)
        : Framer{document, encoding},
          folder_{document.name.substr(0, document.name.rfind('/') + 1)},
          open_companion_{document.open_companion} {}

private:
    struct Names {
        std::optional<io::Companion> file;
        std::size_t width = 0;
    };

    bool advance() override {
        // Files of several years may have been joined.
        if (header_.empty() || (games_ >= promised_ && opens_as_wthor(peek(wthor_header_bytes)))) {
            read_header();
            return true;
        }
        const std::string_view game = take(wthor_game_bytes);
        if (game.size() < wthor_game_bytes || is_zeros(game)) {
            spare_bytes_ += game.size();
            if (game.empty()) end();
            return !game.empty();
        }
        ++games_;
        add_game({game, header_, name_in(events_, little_endian(game, 0, 2)),
                  name_in(players_, little_endian(game, 2, 2)), name_in(players_, little_endian(game, 4, 2))});
        return true;
    }

    void read_header() {
        if (header_.empty() && open_companion_) open_names();
        header_ = take(wthor_header_bytes);
        promised_ = games_ + little_endian(header_, 4, 4);
    }

    void open_names() {
        players_.file = open_companion_(folder_ + "WTHOR.JOU");
        events_.file = open_companion_(folder_ + "WTHOR.TRN");
    }

    void end() {
        if (lacks_names_) {
            add_remark(record::Code::missing_companion,
                       players_.file && events_.file
                           ? "WTHOR.JOU or WTHOR.TRN lacks some names, which are given as ?"
                           : "without WTHOR.JOU and WTHOR.TRN beside it, names are given as ?");
        }
        if (games_ < promised_)
            throw io::Error{fmt::format("the file is cut short after {} of its {} games", games_, promised_)};
        leave_out(spare_bytes_);
    }

    std::string name_in(Names& names, std::size_t index) {
        const std::string_view field =
            names.file ? names.file->read(wthor_header_bytes + index * names.width, names.width) : "";
        lacks_names_ |= field.size() < names.width;
        note_text(up_to_zero(field));
        return std::string{field.size() < names.width ? "?" : up_to_zero(field)};
    }

    std::string folder_;
    decltype(io::Document::open_companion) open_companion_;
    std::string header_;
    Names players_{.width = 20};
    Names events_{.width = 26};
    std::uint64_t promised_ = 0;
    std::uint64_t games_ = 0;
    std::uint64_t spare_bytes_ = 0;
    bool lacks_names_ = false;
};

void decode_wthor(Decoding& decoding, record::Game& game) {
    constexpr std::uint32_t discs = 64;
    const auto [record, header, event, black, white] = parts_of<5>(game.source);
    game.variant = decoding.catalog.find("othello");
    add_tag(game, "Event", decoding.text_in(event));
    if (const std::uint32_t number = little_endian(header, 10, 2))
        add_tag(game, "Date", fmt::format("{:04}.??.??", number));
    add_tag(game, "Black", decoding.text_in(black));
    add_tag(game, "White", decoding.text_in(white));
    const std::uint32_t score = byte_at(record, 6);
    add_result(game, score <= discs ? fmt::format("{}-{}", score, discs - score) : "*");
    if (const std::uint32_t best = byte_at(record, 7); best <= discs) {
        constexpr std::uint32_t usual_depth = 22;  // which files from before 2001 do not state
        add_tag(game, "TheoreticalScore", fmt::format("{}-{}", best, discs - best));
        add_tag(game, "TheoreticalDepth", std::to_string(byte_at(header, 14) == 0 ? usual_depth : byte_at(header, 14)));
    }

    const std::string_view padded = bytes_at(record, 8);
    const std::string_view moves = padded.substr(0, padded.find_last_not_of('\0') + 1);
    for (std::size_t at = 0; at < moves.size(); ++at) {
        const std::uint32_t row = byte_at(moves, at) / 10;
        const std::uint32_t column = byte_at(moves, at) % 10;
        const char square[] = {static_cast<char>('a' + column - 1), static_cast<char>('0' + row)};
        decoding.nodes.push_back(
            row >= 1 && row <= 8 && column >= 1 && column <= 8
                ? game.make_node(record::Node::Kind::word, {square, 2}, {at, at})
                : decoding.unreadable(game, {at, at}, fmt::format("the code {} is no square", byte_at(moves, at))));
    }
    if (score > discs) {
        decoding.nodes.push_back(decoding.unreadable(game, {moves.size(), moves.size()},
                                                     fmt::format("the record gives Black {} of 64 discs", score)));
    }
}

}  // namespace

const Decoder wthor_decoder = binary_decoder<WthorFramer>(opens_as_wthor, decode_wthor);

}  // namespace movetext::formats
