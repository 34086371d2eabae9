// The report as the program delivers it: its language, its drawings and its memory.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "report/formats.h"
#include "tests/report/sample_reports.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

class ReportCommand : public testing::Test {
protected:
    ReportCommand() {
        test_folder.write(
            "r.json",
            R"({"format_version": 1, "submissions": [{"path": "a.py", "verdict": "AC"}]})");
    }

    /// What `ricochet report r.json OPTIONS` prints, with only these variables of the locale set.
    std::string print_with(std::string_view locale, bool terminal,
                           std::string_view options = "") const {
        const auto* wrapper = "python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])'";
        return test_folder
            .shell(fmt::format(
                "{} env -u LC_ALL -u LC_MESSAGES -u LANG TERM=xterm {} ricochet report r.json {}",
                terminal ? wrapper : "", locale, options))
            .out;
    }

    TestFolder test_folder;
};

TEST_F(ReportCommand, AKoreanLocaleCountsOnlyOnATerminal) {
    EXPECT_THAT(print_with("LANG=ko_KR.UTF-8", true, "--output r.html"), HasSubstr("통과"));
    EXPECT_THAT(test_folder.read("r.html"), HasSubstr("통과"));
    EXPECT_THAT(print_with("LANG=ko_KR.UTF-8", false), HasSubstr("Passed"));
    for (const auto* locale : {"LANG=ko_KR.UTF-8 LC_ALL=C", "LANG=kok_IN", "LANG=ko_KR.eucKR"}) {
        EXPECT_THAT(print_with(locale, true), HasSubstr("Passed")) << locale;
    }
}

TEST_F(ReportCommand, TheLanguageThatIsAskedForWins) {
    EXPECT_THAT(print_with("", false, "--lang ko"), HasSubstr("통과"));
    EXPECT_THAT(print_with("LANG=ko_KR.UTF-8", true, "--lang en"), HasSubstr("Passed"));
    const Transcript run = test_folder.ricochet({"report", "r.json", "--lang", "fr"});
    EXPECT_EQ(run.exit.code, 2);
    EXPECT_THAT(run.err, HasSubstr("--lang takes ko or en"));
}

TEST_F(ReportCommand, ABoardWithoutARouteShowsItsStops) {
    EXPECT_THAT(test_folder.ricochet({"solve", "--path"}, "R..\n.G.\n...\n").out,
                HasSubstr("    R . o\n    . G .\n    o . o\n"));
}

TEST_F(ReportCommand, ALargeReportRendersInFiveTimesItsSize) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "a sanitizer keeps freed memory";
#endif
    auto report =
        samples::report_of(std::vector(150, samples::wrong("a.py", samples::long_drawing())));
    report.submissions.resize(3000, samples::accepted("b.py"));
    report.submissions.push_back(samples::wrong_on({Value::Integers(500'000, 1'000'000)}, 1, 2));
    const std::string stored = render_json(report);
    test_folder.write("r.json", stored);
    const Transcript run = test_folder.shell(R"(python3 -c '
import resource, subprocess
subprocess.run("ricochet report r.json --output r.html > r.txt", shell=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)')");
    EXPECT_LT(std::stoull(run.out), 5 * stored.size());
    EXPECT_THAT(test_folder.read("r.html"), testing::EndsWith("</html>\n"));
}

}  // namespace
}  // namespace ricochet
