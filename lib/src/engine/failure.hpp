#pragma once

#include <stdexcept>

namespace movetext::engine {

/// An engine did not do its part. The message follows the engine's name: "died with status 3".
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The engine works, but does not play this game.
class UnknownGame : public Failure {
public:
    using Failure::Failure;
};

}  // namespace movetext::engine
