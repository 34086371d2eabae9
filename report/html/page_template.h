#pragma once

#include <functional>
#include <mustache.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "report/formats.h"
#include "report/html/carried_inputs.h"
#include "report/wording/tables.h"
#include "report/wording/wording.h"

// What the parts of the HTML page share.

namespace ricochet::page {

using kainjow::mustache::list;
using kainjow::mustache::object;
using Data = kainjow::mustache::data;

/// A Mustache template in which each `[[id]]` becomes that message in the style's language.
class Template {
public:
    Template(std::string_view source, Style style, const Sink& sink);

    void write(const Data& data);
    /// Calls `write_content` at the template's `{{{content}}}`, so that a long list is never held.
    void write_around(object data, const std::function<void()>& write_content);

private:
    kainjow::mustache::mustache parsed_;
    const Sink* sink_;
};

/// Mustache counts an empty string as true.
Data unless_empty(const std::string& text);

const char* class_of(Tone tone);

/// Those that have a text.
list facts_data(const std::vector<Fact>& facts);

/// A plot of time by size, or false if there is too little to plot.
Data growth_data(const Growth& growth, Style style);

/// The id of a submission's element.
std::string anchor(std::size_t submission);

// These two show a path without `folder`, which all the paths share.

void write_table(const Table& table, std::string_view folder, Style style, const Sink& sink);

object submission_data(const SubmissionResult& result, const Report& report,
                       std::string_view folder, CarriedInputs& carried, Style style);

}  // namespace ricochet::page
