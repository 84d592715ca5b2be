#include "render/svg/drawings.hpp"

#include <fmt/format.h>

namespace movetext::render {

std::string Drawings::use(const Picture& picture) {
    std::string markup;
    const std::scoped_lock lock{mutex_};
    for (const Stamp& stamp : picture.stamps) {
        // An id follows from the drawing alone. So threads agree on it, and so do documents that end up on one page.
        const std::string id = fmt::format("d{:x}", std::hash<std::string>{}(stamp.drawing) >> 16U);
        by_id_.try_emplace(id, stamp.drawing);
        markup += fmt::format(R"(<use xlink:href="#{}" x="{}" y="{}"/>)", id, stamp.x, stamp.y);
    }
    return markup;
}

std::string Drawings::definitions() const {
    std::string markup = "<defs>\n";
    for (const auto& [id, drawing] : by_id_) markup += fmt::format("<g id=\"{}\">{}</g>\n", id, drawing);
    return markup + "</defs>";
}

std::string Drawings::page_element() const {
    return by_id_.empty() ? "" : "<svg id=\"drawings\">" + definitions() + "</svg>\n";
}

}  // namespace movetext::render
