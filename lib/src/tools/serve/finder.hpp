#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/index/game_set.hpp"
#include "pipeline/index/question.hpp"
#include "tools/serve/archive.hpp"
#include "tools/serve/request.hpp"

namespace movetext::serve {

/// The games that a search has found. Game 1 is member 0 of the set.
struct Found {
    pipeline::index::GameSet games;
    std::uint64_t count = 0;
    std::vector<std::string> remarks;  ///< such as a tag that no game has

    /// The numbers of up to `most` of them, after the first `skipped`.
    std::vector<std::uint64_t> page(std::uint64_t skipped, std::uint64_t most) const;
};

/// Searches an archive and fetches its games. It keeps what the last few searches found, so that a further page of a
/// list costs no search. Any thread may ask. Calls throw UsageError and Stopped.
class Finder {
public:
    explicit Finder(const tools::Context& tool) : tool_{tool} {}

    /// What a request's `player`, `event`, `year`, `variant`, `position`, `where` and `pattern` ask for.
    query::SearchOptions search_in(const Request& request) const;

    /// A condition for `where` that holds of just the games that --player and --side choose; empty if there are none.
    std::string condition_for(const Snapshot& archive, const std::string& player, std::optional<games::Side> side,
                              const std::stop_token& stop);

    std::shared_ptr<const Found> find(const Snapshot& archive, const query::SearchOptions& search,
                                      const std::stop_token& stop);
    /// Writes the games as pgn-filter does.
    void download(const Snapshot& archive, const query::SearchOptions& search, const Sink& sink,
                  const std::stop_token& stop) const;

    /// Hears a game with its number in the archive.
    using Visit = std::function<void(std::uint64_t, const query::Subject&)>;
    /// The numbers must rise.
    void fetch(const Snapshot& archive, const std::vector<std::uint64_t>& numbers, pipeline::index::Detail detail,
               const std::stop_token& stop, const Visit& visit) const;
    /// One game with all its text. If there is none of that number, `visit` is not called.
    void open(const Snapshot& archive, std::uint64_t number, const std::stop_token& stop, const Visit& visit) const;

private:
    std::string condition_anew(const Snapshot& archive, const std::string& player, std::optional<games::Side> side,
                               const std::stop_token& stop) const;
    Found search_anew(const Snapshot& archive, const query::SearchOptions& search, const std::stop_token& stop) const;

    const tools::Context& tool_;
    std::mutex mutex_;
    std::list<std::pair<std::string, std::shared_ptr<const Found>>> recent_;  ///< by their search, the newest first
    std::map<std::string, std::string> conditions_;                           ///< of the last players
};

}  // namespace movetext::serve
