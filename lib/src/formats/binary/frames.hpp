#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "formats/decoder.hpp"
#include "record/limits.hpp"

// A binary game cannot be understood from its own bytes: the year is in the file's header, the players are in another
// file. So one thread gathers all the parts of each game into a frame, and the stream of frames is then cut into chunks
// and decoded on all threads, like any text.
//
// A frame is its size in four bytes, a byte that tells a game from a remark, and parts that each have their size first.
namespace movetext::formats {

inline constexpr std::size_t most_frame_bytes = 3 * record::limits::game_bytes;

Extent next_frame(std::string_view frames, std::size_t at);

/// What the frame says about the file as a whole, if it is no game.
std::optional<record::Finding> remark_in(std::string_view frame);

template <std::size_t Count>
std::array<std::string_view, Count> parts_of(std::string_view frame) {
    std::array<std::string_view, Count> parts;
    std::size_t at = 5;
    for (std::string_view& part : parts) {
        part = bytes_at(frame, at + 4, little_endian(frame, at, 4));
        at += 4 + part.size();
    }
    return parts;
}

/// Turns a binary document into frames.
class Framer : public io::Source {
public:
    /// Unless an `encoding` is given, uchardet names it from what note_text() hears.
    Framer(io::Document& document, const std::string& encoding);

    std::size_t read(std::span<char> buffer) final;
    bool ready(std::chrono::milliseconds patience) final;

protected:
    /// Reads on, and adds any frames. False at the end. Throws io::Error at damage, which is told after those frames.
    virtual bool advance() = 0;

    /// The document's next bytes, which last until the next call. There are fewer only at its end.
    std::string_view take(std::size_t count);
    /// The same, but they are still to be taken.
    std::string_view peek(std::size_t count);
    void add_game(std::initializer_list<std::string_view> parts) { add_frame(0, parts); }
    void add_remark(record::Code code, std::string_view message);
    /// Remarks on bytes that hold no game, if there are any.
    void leave_out(std::uint64_t bytes);
    void note_text(std::string_view bytes);
    bool wants_texts() const { return !has_encoding_; }

private:
    void add_frame(char kind, std::initializer_list<std::string_view> parts);

    std::unique_ptr<io::Source> source_;
    std::shared_ptr<io::Stretches> stretches_;
    io::EncodingSample sample_;
    bool has_encoding_;
    std::uint64_t made_ = 0;  // bytes of frames before those at hand
    std::string input_;
    std::size_t taken_ = 0;
    bool drained_ = false;
    std::string frames_;
    std::size_t given_ = 0;
    bool ended_ = false;
    std::string damage_;
};

/// The Decoder of a binary format.
template <class ItsFramer>
constexpr Decoder binary_decoder(decltype(Decoder::recognises) recognises, decltype(Decoder::decode) decode) {
    return {.recognises = recognises,
            .next_game = next_frame,
            .decode = decode,
            .most_bytes = most_frame_bytes,
            .frames = [](io::Document& document, const std::string& encoding) -> std::unique_ptr<io::Source> {
                return std::make_unique<ItsFramer>(document, encoding);
            }};
}

}  // namespace movetext::formats
