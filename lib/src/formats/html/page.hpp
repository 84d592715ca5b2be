#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "games/diagram.hpp"
#include "record/game.hpp"

namespace movetext::formats {

/// One HTML page that shows games: head(), each game, then foot(). web/data.js describes the data in it.
class Page {
public:
    static std::string_view head();

    /// The game needs its moves, and its findings their boards. May be called from several threads at once.
    void write_game(const record::Game& game, std::string& out);

    /// The artwork for the boards that the games use, and the script.
    std::string foot() const;

private:
    std::string note_layout(const std::shared_ptr<const games::Layout>& layout);

    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const games::Layout>> layouts_;  // by their artwork's id
};

}  // namespace movetext::formats
