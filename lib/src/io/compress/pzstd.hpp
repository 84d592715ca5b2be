#pragma once

#include <memory>
#include <string_view>

#include "io/source.hpp"

namespace movetext::io {

/// Whether zstd data opens as pzstd writes it: each frame behind a label that gives its size.
bool starts_sized_frames(std::string_view head);

/// Unpacks such data, `decoders` frames at a time. From the first frame that has no label, is damaged or is too
/// large to hold, the ordinary decoder takes over, so the text and any message are the same as from that alone.
std::unique_ptr<Source> frame_source(std::unique_ptr<Source> source, int decoders);

}  // namespace movetext::io
