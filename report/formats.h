#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "report/report.h"

namespace ricochet {

struct Style {
    bool colour = false;                              ///< only text has any
    HumanLanguage language = HumanLanguage::english;  ///< JSON is always English
    // Only annotations heed these.
    Severity fail_on = Severity::limits;  ///< the mildest failure that is an error
    std::string_view repository;          ///< the folder from which they name files, if known
};

/// Takes the output piece by piece, so that a large report is never held twice.
using Sink = std::function<void(std::string_view)>;

struct Format {
    std::string_view name;
    std::string_view extension;  ///< with its dot; empty if it is meant for no file
    void (*write)(const Report&, Style, const Sink&);
    bool is_markup = false;         ///< whether it escapes characters as XML does
    bool has_log_commands = false;  ///< whether a CI system is meant to obey some of its lines
};

/// Every output format. The first, text, is the default.
std::span<const Format> formats();

/// Whether a text is what one of the formats writes, in either language.
bool is_report(std::string_view text);

void write_text_report(const Report& report, Style style, const Sink& sink);
void write_json_report(const Report& report, Style style, const Sink& sink);
void write_markdown_report(const Report& report, Style style, const Sink& sink);
void write_junit_report(const Report& report, Style style, const Sink& sink);
void write_github_report(const Report& report, Style style, const Sink& sink);
void write_html_report(const Report& report, Style style, const Sink& sink);

}  // namespace ricochet
