#include "report/formats.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace ricochet {

std::span<const Format> formats() {
    static constexpr auto table = std::to_array<Format>({
        {"text", ".txt", write_text_report},
        {"json", ".json", write_json_report},
        {"markdown", ".md", write_markdown_report},
        {"junit", ".xml", write_junit_report, true},
        {"html", ".html", write_html_report, true},
        {.name = "github", .write = write_github_report, .has_log_commands = true},
    });
    return table;
}

bool is_report(std::string_view text) {
    constexpr std::array marks{"<title>ricochet ", R"(<testsuites name="ricochet )"};
    const std::string_view head = text.substr(0, 1000);
    if (head.starts_with("## `ricochet ")) return true;
    if (head.starts_with('{'))
        return contains(text, R"("format_version")") && contains(text, R"("submissions")");
    if (head.starts_with('<') &&
        std::ranges::any_of(marks, [&](const char* mark) { return contains(head, mark); })) {
        return true;
    }
    // Text ends with its summary. These are the words of every release, so no table gives them.
    constexpr std::array summaries{
        "Passed",     "Failed",      "Answers differ", "Nothing to judge",
        "Not judged", "Interrupted", "통과",           "실패",
        "답이 다름",  "채점",        "중단됨"};
    const std::string_view whole = trimmed(text);
    const std::string_view last = whole.substr(whole.rfind('\n') + 1);
    return last.ends_with(')') &&
           std::ranges::any_of(summaries, [&](const char* each) { return last.starts_with(each); });
}

}  // namespace ricochet
