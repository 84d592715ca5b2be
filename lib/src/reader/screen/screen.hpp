#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "reader/game_reader.hpp"

namespace movetext::reader {

namespace screen {
struct Kernels;
class Grid;
}  // namespace screen

/// Reads games as a GameReader does, but replays the plain games of chess among them side by side in vector lanes.
/// It only accepts: a game on which the reader might make any finding goes to the reader, which alone explains.
class Screen {
public:
    /// With the widest vectors that the processor has and the environment allows. The reader must outlive it.
    explicit Screen(GameReader& reader);
    /// Where most games are given up, trying them all would only cost time. Tests want that all the same.
    enum class Patience : std::uint8_t { limited, endless };
    /// Without kernels, the reader gets every game.
    Screen(GameReader& reader, const screen::Kernels* kernels, Patience patience = Patience::limited);
    ~Screen();

    /// As GameReader::read() for a game that has nothing but its provenance and any variant. Only its `source` is sure
    /// until finish(), which may read it afresh.
    void read(std::string_view text, record::Game& game);
    /// In place of read(), for a game that needs no reading.
    void pass_over() { ++games_; }
    /// Whether it is time to finish(), while the moves that wait are still in the cache.
    bool is_full() const { return waiting_.size() >= 256; }
    /// `games` end with all that read() was given since the last call, in their order. Their text must still be there.
    void finish(std::span<record::Game> games);

    /// How many games the lanes have accepted so far.
    std::uint64_t accepted() const { return accepted_; }

    /// The instruction set that a new screen uses, such as "avx2", or "off".
    static std::string_view instruction_set();

private:
    struct Waiting {
        std::size_t index;  ///< among the games since the last finish()
        std::string_view text;
        const games::Variant* variant;  ///< as it was given
    };

    GameReader& reader_;
    const screen::Kernels* kernels_;
    std::unique_ptr<screen::Grid> grid_;  ///< made for the first game of chess
    std::vector<Waiting> waiting_;
    std::size_t games_ = 0;
    std::uint64_t accepted_ = 0;
    Patience patience_;
    int doubt_ = 0;  ///< rises with each game that is given up
};

}  // namespace movetext::reader
