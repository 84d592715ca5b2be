#pragma once

#include <string>
#include <string_view>

#include "io/scratch/sorter.hpp"
#include "tools/output/rewriter.hpp"

namespace movetext::edit {

/// Text that is put aside until its games can be written in a new order. Those games change places among themselves,
/// and everything else stays where it was.
class Arrangement {
public:
    struct GameText {
        std::string_view text;
        bool sealed = true;  ///< as record::Verdict::sealed
    };

    void add_text(std::string_view text);
    /// The text of another document follows.
    void add_border();
    void add_fixed(GameText game);
    /// There must be as many of these as of games that move.
    void add_place();
    void add_moving(GameText game, std::string_view key);

    void write(const tools::Context& context, tools::Rewriter& rewriter);

private:
    /// The first byte of each record.
    enum class Part : char { text, border, place, sealed_game, open_game };
    void add(io::Sorter& sorter, std::string_view key, Part part, std::string_view text);

    io::Sorter layout_{1 << 20};  ///< its keys are all empty
    io::Sorter moving_;
    std::string record_;
};

}  // namespace movetext::edit
