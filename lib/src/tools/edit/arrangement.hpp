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
    void add_fixed(std::string_view text, tools::Part part = tools::Part::text);
    /// There must be as many of these as of games that move.
    void add_place() { layout_.add("", ""); }
    void add_moving(std::string_view text, tools::Part part, std::string_view key);

    void write(tools::Rewriter& rewriter);

private:
    // A record is a Part and its text, or empty for a place.
    io::Sorter layout_{1 << 20};  ///< its keys are all empty
    io::Sorter moving_;
    std::string record_;
};

}  // namespace movetext::edit
