#pragma once

#include "api/access.hpp"
#include "tools/context.hpp"

namespace movetext::api {

/// The installed options, checked and put as a tool has them.
class Reading {
public:
    /// Throws Error at options that make no sense.
    Reading(const std::vector<std::string>& paths, const ReadOptions& options);

    tools::Context& context() { return context_; }
    /// For the games of one document.
    std::shared_ptr<const Provenance> provenance(const pipeline::Origin& origin) const;
    /// Unlike a tool, it takes no paths to mean no input.
    const io::Listing& inputs();

    /// The job must outlive the run.
    pipeline::Tally run(const pipeline::Job& job, std::optional<io::Document> given);
    /// Throws Error if the run was stopped.
    void sum_up(const pipeline::Tally& tally, Summary& summary) const;
    void stop() { stop_.request_stop(); }

private:
    Catalog catalog_;
    tools::Context context_;
    io::Output unused_ = guarded([] { return io::Output{"/dev/null"}; });
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> stop_with_caller_;
};

}  // namespace movetext::api
