#include "report/baseline.h"

#include <gmock/gmock.h>

#include "base/messages/skips.h"
#include "base/text.h"
#include "report/json/json.h"
#include "tests/report/sample_reports.h"

namespace ricochet {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A verdict of nothing stands for a file without one.
SubmissionResult judged_as(std::optional<Verdict> verdict, const std::string& path,
                           const std::string& source, Severity severity = Severity::common) {
    SubmissionResult result = samples::accepted(path);
    if (!verdict) {
        result.judgement = NoVerdict{"no compiler"};
    } else if (verdict != Verdict::accepted) {
        result.judgement = Failure{.message = "wrong", .verdict = *verdict, .severity = severity};
    }
    result.problem = "1";
    result.source_digest = source;
    return result;
}

SubmissionResult passing(const std::string& path, const std::string& source) {
    return judged_as(Verdict::accepted, path, source);
}

SubmissionResult failing(const std::string& path, const std::string& source,
                         Severity severity = Severity::common) {
    return judged_as(Verdict::wrong_answer, path, source, severity);
}

Report compared(std::vector<SubmissionResult> before, std::vector<SubmissionResult> now,
                const std::vector<SubmissionResult>& elsewhere = {}) {
    Report report{.command = "judge", .submissions = std::move(now), .directory = "/new"};
    compare_with_baseline(report, {.submissions = std::move(before), .directory = "/old"},
                          "base.json", elsewhere);
    return report;
}

/// A letter for each file: New, Known, Mended, or a dash.
std::string states(const Report& report) {
    std::string letters;
    for (const SubmissionResult& result : report.submissions)
        letters +=
            result.since_baseline ? "NKM"[static_cast<int>(result.since_baseline->state)] : '-';
    return letters;
}

Report one_of_each() {
    return compared({failing("old.py", "o"), failing("fixed.py", "f"), passing("broken.py", "b")},
                    {failing("old.py", "o"), passing("fixed.py", "f2"), failing("broken.py", "b2"),
                     passing("right.py", "r")});
}

TEST(Baseline, TellsNewKnownAndMendedApart) {
    EXPECT_EQ(states(one_of_each()), "KMN-");
}

TEST(Baseline, APathIsTheSameHoweverItIsSpelled) {
    EXPECT_EQ(
        states(compared(
            {failing("./a.py", ""), failing("/old/b.py", ""), failing("\u1100\u1161.py", "")},
            {failing("/new/a.py", "a"), failing("x/../b.py", "b"), failing("\uac00.py", "c")})),
        "KKK");
}

TEST(Baseline, FollowsAMoveEvenIfAnotherFileTakesTheOldPath) {
    const Report report =
        compared({failing("a.py", "a")}, {failing("a.py", "other"), failing("old/a.py", "a")});
    EXPECT_EQ(states(report), "NK");
    EXPECT_THAT(render_text(report), HasSubstr("old/a.py  wrong  (moved from a.py)"));
}

TEST(Baseline, ACopyOfAKnownFailureIsNewInAnyShard) {
    EXPECT_EQ(
        states(compared({failing("z.py", "a")}, {failing("copy.py", "a"), failing("z.py", "a")})),
        "NK");
    EXPECT_EQ(
        states(compared({failing("z.py", "a")}, {failing("copy.py", "a")}, {failing("z.py", "a")})),
        "N");
}

TEST(Baseline, TheSameSourceFailingAnotherProblemIsNew) {
    SubmissionResult renamed = failing("2.py", "a");
    renamed.problem = "2";
    EXPECT_EQ(states(compared({failing("1.py", "a")}, {renamed})), "N");
}

TEST(Baseline, AnEditedFailureStaysKnownUnlessItIsWorseOrOfAnotherKind) {
    const auto after = [](const SubmissionResult& result) {
        return states(compared({failing("a.py", "a", Severity::rare)}, {result}));
    };
    EXPECT_EQ(after(failing("a.py", "edited", Severity::rare)), "K");
    EXPECT_EQ(after(failing("a.py", "edited", Severity::limits)), "K");
    EXPECT_EQ(after(failing("a.py", "edited", Severity::common)), "N");
    EXPECT_EQ(after(judged_as(Verdict::compile_error, "a.py", "edited", Severity::rare)), "N");
    EXPECT_EQ(after(judged_as(Verdict::time_limit, "a.py", "a")), "K");
}

TEST(Baseline, OnlyAnUntouchedFileMayStayWithoutAVerdict) {
    const Report report = compared({judged_as({}, "a.py", "a"), judged_as({}, "b.py", "b"),
                                    failing("c.py", "c"), judged_as({}, "d.py", "d")},
                                   {judged_as({}, "a.py", "a"), judged_as({}, "b.py", "edited"),
                                    judged_as({}, "c.py", "c"), failing("d.py", "d")});
    EXPECT_EQ(states(report), "K--N");
}

TEST(Baseline, APartialPassOfTheSameSourceMendsNothing) {
    SubmissionResult partial = passing("a.py", "a");
    partial.coverage()->planned = partial.cases_run + 1;
    EXPECT_EQ(states(compared({failing("a.py", "a")}, {partial})), "-");
}

TEST(Baseline, WarnsOfAFileThatIsNowSkippedAndOfAPartialBaseline) {
    Report report{.skipped = {{"./a.py", msg::skip_unclear()}}};
    const Report baseline{.complete = false, .submissions = {failing("a.py", "a")}};
    compare_with_baseline(report, baseline, "base.json");
    compare_with_baseline(report, baseline, "base.json");
    ASSERT_EQ(report.warnings.size(), 2);
    EXPECT_THAT(report.warnings[0].english(), HasSubstr("only a part of a run"));
    EXPECT_THAT(report.warnings[1].english(),
                HasSubstr("1 file that this run skips, such as ./a.py"));
}

TEST(Baseline, EveryFormatShowsTheStatesAndTheRememberedInBothLanguages) {
    Report stored = one_of_each();
    stored.submissions[0].remembered = true;
    const Report report = parse_report(render_json(stored), "stored");
    for (const Format& format : formats()) {
        if (format.name == "json") continue;
        EXPECT_THAT(render(format, report),
                    AllOf(HasSubstr("WA (new)"), HasSubstr("WA (known)"), HasSubstr("AC (mended)"),
                          HasSubstr("remembered")))
            << format.name;
        EXPECT_THAT(
            render(format, report, {.language = HumanLanguage::korean}),
            AllOf(HasSubstr("WA (새 실패)"), HasSubstr("WA (기존 실패)"), HasSubstr("AC (고쳐짐)")))
            << format.name;
    }
    EXPECT_THAT(render_text(report),
                testing::EndsWith("Failed: 1 new failure in 4 submissions (2 AC, 2 WA; 1 new, 1 "
                                  "known, 1 mended; 1 remembered)\n"));
    EXPECT_THAT(render_junit(report), HasSubstr(R"(failures="1" errors="0" skipped="1")"));
}

std::vector<std::string> annotations(const Report& report, Style style = {}) {
    const std::string text = render({.write = write_github_report}, report, style);
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("::")) lines.emplace_back(line);
    }
    return lines;
}

TEST(Annotations, TheWorstComeFirstAndOnlyWhatFailsTheRunIsAnError) {
    const Report report =
        compared({failing("known.py", "k"), failing("edited.py", "e"), failing("fixed.py", "f")},
                 {passing("fixed.py", "f2"), failing("edited.py", "e2"), failing("known.py", "k"),
                  failing("limits.py", "l", Severity::limits),
                  failing("rare.py", "r", Severity::rare), failing("common.py", "c")});
    using testing::StartsWith;
    EXPECT_THAT(annotations(report, {.fail_on = Severity::rare}),
                testing::ElementsAre(StartsWith("::error file=common.py,"),
                                     StartsWith("::error file=rare.py,"),
                                     StartsWith("::warning file=limits.py,"),
                                     StartsWith("::warning file=edited.py,"),
                                     StartsWith("::notice file=fixed.py,")));
}

TEST(Annotations, NameTheFileFromTheTopWithItsLineAndInputEscaped) {
    SubmissionResult result = samples::wrong_on({Value(std::string("100%0A"))}, 1, 2);
    result.path = "./a, b: 5%.py";
    result.failure()->hint = "an int overflows at a, b: 5%.py:12: too large";
    result.failure()->output = "\n::error::forged::\n";
    const Report report{.submissions = {result}, .directory = "/work/study"};
    EXPECT_THAT(
        annotations(report, {.repository = "/work"}),
        testing::ElementsAre(AllOf(
            testing::StartsWith("::error file=study/a%2C b%3A 5%25.py,line=12,title=WA%3A 42::"),
            HasSubstr("%0A    input     a = \"100%250A\"%0A"))));
}

TEST(JobSummary, StaysWithinAMebibyteWhateverTheReportHolds) {
    Report report{.command = "judge"};
    for (int file = 0; file < 600; ++file) {
        const std::string name = std::to_string(file) + replaced(std::string(300, 'x'), "x", "##[");
        report.submissions.push_back(failing(name, name));
        report.warnings.emplace_back(name);
    }
    EXPECT_LE(render_markdown(report).size(), 1 << 20);
}

TEST(Page, CarriesTheInputThatAReplayNamesByItsFile) {
    SubmissionResult result = samples::wrong_on({Value(std::string("</script>")), 7}, 1, 2);
    result.failure()->saved = "/home/me/.cache/ricochet-cases/42.in";
    result.failure()->replay = "ricochet judge mine.py --case " + result.failure()->saved;
    EXPECT_THAT(render_html({.submissions = {result}}),
                AllOf(HasSubstr("<code>ricochet judge mine.py --case 42.in</code>"),
                      HasSubstr(R"(["42.in", "\"\u003c/script>\"\n7\n"])"),
                      Not(HasSubstr("too large for this page"))));
}

}  // namespace
}  // namespace ricochet
