#pragma once

#include <memory>

#include "tools/context.hpp"
#include "tools/output/revision.hpp"

namespace movetext::tools {

struct RewriteOptions {
    bool diff = false;
    bool in_place = false;
};

/// Where a tool's revised text goes, for a tool that leaves all other text byte for byte.
class Rewriter {
public:
    /// Opens the main output, and adjusts the context's reading. Throws UsageError.
    static std::unique_ptr<Rewriter> make(Context& context, const RewriteOptions& options);
    virtual ~Rewriter() = default;

    /// Each batch, in order.
    virtual void take(const Revision& revision) = 0;
    /// In place of Context::finish().
    virtual int finish(const pipeline::Tally& tally) { return context_.finish(tally); }

protected:
    explicit Rewriter(Context& context) : context_{context} {}

    Context& context_;
};

/// All inputs, one after the other, in the encoding of the first.
std::unique_ptr<Rewriter> joining_rewriter(Context& context);

/// Replaces each file that has changes.
std::unique_ptr<Rewriter> in_place_rewriter(Context& context);

}  // namespace movetext::tools
