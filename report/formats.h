#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/report.h"

namespace ricochet {

struct Style {
    bool colour = false;  ///< only text has any
};

struct Format {
    std::string_view name;
    std::string_view extension;  ///< with its dot
    std::string (*render)(const Report&, Style);
};

/// Every output format. The first, text, is the default.
std::span<const Format> formats();

std::string render_text(const Report& report, Style style = {});
std::string render_json(const Report& report, Style style = {});
std::string render_markdown(const Report& report, Style style = {});
std::string render_junit(const Report& report, Style style = {});
std::string render_html(const Report& report, Style style = {});

}  // namespace ricochet
