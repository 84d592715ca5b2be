#include "io/whole_file.hpp"

#include "io/documents.hpp"
#include "io/error.hpp"

namespace movetext::io {

std::string read_whole_file(const std::string& path) {
    constexpr std::size_t most_bytes = 256 << 20;
    try {
        Documents documents{Input{.path = path}, ""};
        const std::optional<Document> document = documents.next();
        if (!document) return {};
        if (!document->foreign.empty()) throw Error{"it seems to be " + document->foreign};
        std::string text;
        if (document->source->read_onto(text, most_bytes + 1)) throw Error{"it is too large"};
        return text;
    } catch (const Error& error) {
        throw Error{path + ": " + error.what()};
    }
}

}  // namespace movetext::io
