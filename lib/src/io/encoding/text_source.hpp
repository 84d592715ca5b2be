#pragma once

#include <memory>

#include "io/encoding/encoding.hpp"
#include "io/source.hpp"

namespace movetext::io {

/// Decodes all of `source` from the encoding of `whole`, whose mark has been skipped. Throws Error if that is unknown.
std::unique_ptr<Source> decoding_source(std::unique_ptr<Source> source, Stretch whole,
                                        std::shared_ptr<Decoding> decoding);

/// Begins as `first` says, and then finds the encoding game by game, since files are joined with `cat`. UTF-8 and
/// Windows-1252 pass unchanged, straight into the reader's buffer; anything else becomes UTF-8.
std::unique_ptr<Source> detecting_source(std::unique_ptr<Source> source, Stretch first,
                                         std::shared_ptr<Decoding> decoding);

}  // namespace movetext::io
