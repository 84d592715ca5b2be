#include "io/compress/libarchive.hpp"

namespace movetext::io {

const Libarchive& Libarchive::get() {
    static const Libarchive library;
    return library;
}

}  // namespace movetext::io
