#pragma once

#include <memory>
#include <string_view>

#include "tools/context.hpp"

namespace movetext::tools {

/// Where mended text goes. It is given each batch in order.
class RepairTarget {
public:
    virtual ~RepairTarget() = default;

    /// `mended` takes the place of the batch's text.
    virtual void take(const pipeline::Batch& batch, std::string_view mended) = 0;

    /// Whether something that was asked for could not be done, which has been said.
    bool failed() const { return failed_; }

protected:
    bool failed_ = false;
};

/// All inputs, one after the other, in the encoding of the first.
std::unique_ptr<RepairTarget> text_target(const Context& context, io::Output& output);

std::unique_ptr<RepairTarget> patch_target(io::Output& output);

/// Each file that has changes, once all of it has been read.
std::unique_ptr<RepairTarget> in_place_target(const Context& context);

}  // namespace movetext::tools
