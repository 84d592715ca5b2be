#pragma once

#include <memory>
#include <string>
#include <vector>

namespace movetext {

/// The games whose rules are known. Copies are cheap, and may be used on any thread.
class Catalog {
public:
    /// The built-in games, and those of the given rules files. Throws Error at a mistake in one of them.
    explicit Catalog(const std::vector<std::string>& rules_files = {});
    /// The same, but it adds a message for each mistake to `problems`. A game that has one judges no record.
    Catalog(const std::vector<std::string>& rules_files, std::vector<std::string>& problems);

    /// Such as "chess" and "international".
    std::vector<std::string> variants() const;

private:
    friend struct Access;
    struct State;
    std::shared_ptr<const State> state_;
};

}  // namespace movetext
