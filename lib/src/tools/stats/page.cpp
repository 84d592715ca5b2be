#include <fmt/format.h>

#include <cmath>

#include "formats/html/assets.hpp"
#include "render/markup.hpp"
#include "render/svg/drawings.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {
namespace {

std::string shares_markup(std::string_view cell) {
    const std::vector<double> shares = shares_in(cell);
    std::string markup = shares.size() > 1 ? R"(<td class="shares results">)" : R"(<td class="shares">)";
    for (const double share : shares)
        markup += fmt::format(R"(<i style="width:{:.1f}%"></i>)", std::floor(10 * share) / 10);
    return markup + "</td>";
}

std::string figure_markup(const Figure& figure, render::Drawings& drawings) {
    const render::Picture picture = render::board_picture(figure.diagram, figure.style);
    return fmt::format("<figure><svg viewBox=\"0 0 {} {}\">{}</svg><figcaption><b>{}</b> {}</figcaption></figure>\n",
                       picture.width, picture.height, drawings.use(picture), render::markup_text(figure.title),
                       render::markup_text(figure.caption));
}

std::string cell_markup(std::string_view element, const Column& column, std::string_view words) {
    if (column.style == Style::shares && element == "td") return shares_markup(words);
    const std::string_view kind = column.style == Style::bar    ? "bar"
                                  : column.style == Style::line ? "line"
                                  : column.style == Style::text ? "text"
                                  : column.decides              ? "decides"
                                                                : "";
    return fmt::format("<{0}{1}>{2}</{0}>", element, kind.empty() ? "" : fmt::format(R"( class="{}")", kind),
                       render::markup_text(words));
}

std::string table_markup(const Table& table) {
    std::string markup = "<div class=\"scroll\" tabindex=\"0\"><table>\n";
    if (table.has_heading()) {
        markup += "<thead><tr>";
        for (const Column& column : table.columns) markup += cell_markup("th", column, column.heading);
        markup += "</tr></thead>\n";
    }
    markup += "<tbody>\n";
    for (const Row& row : table.rows) {
        markup += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) markup += cell_markup("td", table.columns[i], row[i]);
        markup += "</tr>\n";
    }
    return markup + "</tbody>\n</table></div>\n";
}

}  // namespace

std::string page_of(const std::vector<Section>& sections, std::string_view title) {
    const bool one_subject = !sections.empty() && !sections[0].title.empty() && sections.size() <= 2;
    std::string page = fmt::format("{}<title>{}{}</title>\n</head>\n<body>\n<h1>{}</h1>\n", formats::report_markup,
                                   one_subject ? render::markup_text(sections[0].title) + ": " : "",
                                   render::markup_text(title), render::markup_text(title));
    render::Drawings drawings;
    for (const Section& section : sections) {
        page += "<section>\n";
        if (!section.title.empty()) {
            page += fmt::format("<h2>{} <small>{}</small></h2>\n", render::markup_text(section.title),
                                render::markup_text(section.remark));
        }
        if (!section.table.rows.empty()) page += table_markup(section.table);
        for (const std::string& note : section.notes) page += "<p>" + render::markup_text(note) + "</p>\n";
        if (!section.figures.empty()) {
            page += "<div class=\"boards\">\n";
            for (const Figure& figure : section.figures) page += figure_markup(figure, drawings);
            page += "</div>\n";
        }
        page += "</section>\n";
    }
    return page + drawings.page_element() + (sections.empty() ? "<p>0 games</p>\n" : "") + "</body>\n</html>\n";
}

}  // namespace movetext::stats
