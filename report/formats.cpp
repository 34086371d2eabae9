#include "report/formats.h"

#include <array>

namespace ricochet {
namespace {

constexpr Format text_format{"text", ".txt", write_text_report};
constexpr Format json_format{"json", ".json", write_json_report};
constexpr Format markdown_format{"markdown", ".md", write_markdown_report};
constexpr Format junit_format{"junit", ".xml", write_junit_report};
constexpr Format html_format{"html", ".html", write_html_report};

}  // namespace

std::string Format::render(const Report& report, Style style) const {
    std::string text;
    write(report, style, [&text](std::string_view piece) { text += piece; });
    return text;
}

std::span<const Format> formats() {
    static constexpr std::array table{text_format, json_format, markdown_format, junit_format,
                                      html_format};
    return table;
}

std::string render_text(const Report& report, Style style) {
    return text_format.render(report, style);
}

std::string render_json(const Report& report, Style style) {
    return json_format.render(report, style);
}

std::string render_markdown(const Report& report, Style style) {
    return markdown_format.render(report, style);
}

std::string render_junit(const Report& report, Style style) {
    return junit_format.render(report, style);
}

std::string render_html(const Report& report, Style style) {
    return html_format.render(report, style);
}

}  // namespace ricochet
