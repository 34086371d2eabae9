#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/messages/report.h"
#include "report/formats.h"
#include "report/text/text.h"
#include "report/wording/groups.h"
#include "report/wording/quantities.h"
#include "report/wording/summary.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

class SinkWriter : public pugi::xml_writer {
public:
    explicit SinkWriter(const Sink& sink) : sink_(&sink) {}
    void write(const void* data, std::size_t size) override {
        (*sink_)({static_cast<const char*>(data), size});
    }

private:
    const Sink* sink_;
};

/// Takes only printable text: XML has no way to hold a control character.
void set(pugi::xml_node node, const char* attribute, const std::string& value) {
    node.append_attribute(attribute) = value.c_str();
}

pugi::xml_node add_case(pugi::xml_node suite, std::string_view name, double seconds) {
    auto test = suite.append_child("testcase");
    set(test, "name", printable(name));
    set(test, "classname", suite.attribute("name").value());
    set(test, "time", fmt::format("{:.3f}", seconds));
    return test;
}

void add_problem(pugi::xml_node test, const char* element, std::string_view type,
                 const std::string& message, const std::string& details) {
    auto problem = test.append_child(element);
    set(problem, "type", std::string(type));
    set(problem, "message", message);
    problem.text() = details.c_str();
}

void add_submission(pugi::xml_node suite, const SubmissionResult& result, Style style) {
    auto test = add_case(suite, result.path, result.run_seconds);
    // CI systems group test cases by their class.
    if (!result.problem.empty()) test.attribute("classname") = problem_name(result, style).c_str();
    auto details = describe(result, style);
    if (!passed(result) && result.failure())
        details += '\n' + explain_verdict(result, style) + '\n';
    if (result.standing) {
        details += say(style, msg::rank_and_ratio(result.standing->rank,
                                                  format_ratio(result.standing->ratio, style))) +
                   '\n';
    }
    const std::optional<Verdict> verdict = result.verdict();
    if (is_known(result)) {
        set(test.append_child("skipped"), "message",
            fmt::format("{}: {}", verdict_phrase(result, style).text,
                        what_went_wrong(result, style)));
        test.append_child("system-out").text() = details.c_str();
    } else if (!verdict) {
        add_problem(test, "error", "harness", what_went_wrong(result, style), details);
    } else if (passed(result)) {
        // JUnit has no partial pass, and this keeps one out of the count of passes.
        if (is_partial_pass(result)) {
            set(test.append_child("skipped"), "message",
                fmt::format("{}: {}", verdict_phrase(result, style).text,
                            cases_run(result, style)));
        }
        test.append_child("system-out").text() = details.c_str();
    } else {
        const auto type = result.standing ? "slower" : to_string(*verdict);
        add_problem(test, "failure", type, what_went_wrong(result, style), details);
    }
}

void add_benchmark(pugi::xml_node suite, const BenchmarkResult& benchmark, Style style) {
    auto test = add_case(suite, benchmark.name, benchmark.candidate_seconds);
    const std::string change = say(style, name_of(benchmark.change));
    if (!in_both(benchmark)) {
        set(test.append_child("skipped"), "message", change);
        return;
    }
    const auto details =
        say(style, msg::benchmark_change(change, format_seconds(benchmark.baseline_seconds),
                                         format_seconds(benchmark.candidate_seconds),
                                         format_ratio(benchmark.ratio)));
    if (benchmark.too_slow) {
        add_problem(test, "failure", "slower",
                    say(style, msg::times_baseline(format_ratio(benchmark.ratio, style))), details);
    } else {
        test.append_child("system-out").text() = details.c_str();
    }
}

void set_totals(pugi::xml_node node, pugi::xml_node suite) {
    const auto count = [&](const char* query) { return suite.select_nodes(query).size(); };
    node.append_attribute("tests") = count("testcase");
    node.append_attribute("failures") = count("testcase/failure");
    node.append_attribute("errors") = count("testcase/error");
    if (node == suite) node.append_attribute("skipped") = count("testcase/skipped");
    set(node, "time",
        fmt::format("{:.3f}", pugi::xpath_query("sum(testcase/@time)").evaluate_number(suite)));
}

}  // namespace

void write_junit_report(const Report& report, Style style, const Sink& sink) {
    style.colour = false;
    pugi::xml_document document;
    auto root = document.append_child("testsuites");
    auto suite = root.append_child("testsuite");
    set(root, "name", title(report, style));
    set(suite, "name", "ricochet." + printable(report.command));
    auto properties = report.settings;
    if (!report.baseline.empty()) properties["baseline"] = report.baseline;
    if (const auto count = std::ranges::count_if(report.submissions, &SubmissionResult::remembered))
        properties["remembered"] = std::to_string(count);
    for (const auto& [name, value] : properties) {
        if (!suite.first_child()) suite.append_child("properties");
        auto property = suite.first_child().append_child("property");
        set(property, "name", printable(name));
        set(property, "value", printable(value));
    }
    for (const auto& result : report.submissions) add_submission(suite, result, style);
    for (const auto& [path, reason] : report.skipped) {
        set(add_case(suite, path, 0).append_child("skipped"), "message", say(style, reason));
    }
    for (const auto& benchmark : report.benchmarks) add_benchmark(suite, benchmark, style);
    // Without this, a run cut short before its first failure would read as a pass.
    if (!report.complete) {
        add_problem(add_case(suite, "the run finishes", 0), "error", "interrupted",
                    summary(report, style).headline, "");
    }
    if (!report.warnings.empty()) {
        std::string lines;
        for (const auto& warning : report.warnings) lines += say(style, warning) + '\n';
        suite.append_child("system-err").text() = lines.c_str();
    }
    set_totals(root, suite);
    set_totals(suite, suite);

    sink("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    SinkWriter writer(sink);
    document.save(writer, "  ", pugi::format_indent | pugi::format_no_declaration);
}

}  // namespace ricochet
