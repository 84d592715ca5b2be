#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/process.hpp"
#include "engine/search.hpp"
#include "engine/setup.hpp"
#include "games/position.hpp"

namespace movetext::engine {

/// A running UCI engine. After a Failure it is of no more use.
class Engine {
public:
    /// Starts the program and sets its options. The setup must outlive the engine.
    explicit Engine(const Setup& setup);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Its name and its limits: "Stockfish 15.1, depth 14".
    std::string description() const;

    bool plays(const games::Position& start) const;
    bool reads_rules_files() const { return offer("VariantPath") != nullptr; }
    /// Whether it has been used for no other rules, whose tables an engine may keep from game to game.
    bool fresh_for(const games::Variant& variant) const { return rules_.empty() || rules_ == variant.engine_name; }

    /// Makes it forget the last game.
    void new_game(const games::Position& start);

    /// `position` is what follows that word in the protocol: "startpos moves e2e4".
    Opinion search(const std::string& position);
    /// The same, with the score of the second best move. Throws a Failure if the engine cannot give one.
    Opinion search_two_lines(const std::string& position);
    /// By Stockfish's `go perft 1`, which is no part of the protocol.
    std::vector<std::string> legal_moves(const std::string& position);

private:
    void introduce();
    void apply(const Setting& setting);
    /// Does nothing unless the engine offers the option with that value.
    void prefer(std::string_view name, std::string_view value);
    const Offer* offer(std::string_view name) const;
    void synchronise();

    void send(std::string command);
    Message receive(Clock::time_point deadline, std::string_view command);

    const Setup& setup_;
    Process process_;
    std::string name_;
    std::vector<Offer> offers_;
    std::string rules_;
    std::vector<std::string>
        remarks_;  ///< its last lines of free text since it was last done; they may explain a failure
};

}  // namespace movetext::engine
