#pragma once

#include <map>
#include <mutex>
#include <string>

#include "render/svg/picture.hpp"

namespace movetext::render {

/// The drawings that a document's pictures share, so that it holds each only once.
class Drawings {
public:
    /// The picture as `use` elements. Several threads may call it at once.
    std::string use(const Picture& picture);

    /// The `defs` element with every drawing that was used.
    std::string definitions() const;
    /// The same for an HTML page, as an `svg` element with the id "drawings"; empty if nothing was used.
    std::string page_element() const;

private:
    std::mutex mutex_;
    std::map<std::string, std::string> by_id_;
};

}  // namespace movetext::render
