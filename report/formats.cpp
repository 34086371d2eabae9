#include "report/formats.h"

#include <array>

namespace ricochet {

std::span<const Format> formats() {
    static constexpr std::array table{
        Format{"text", ".txt", render_text},        Format{"json", ".json", render_json},
        Format{"markdown", ".md", render_markdown}, Format{"junit", ".xml", render_junit},
        Format{"html", ".html", render_html},
    };
    return table;
}

}  // namespace ricochet
