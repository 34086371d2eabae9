#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

class Testlib : public testing::Test {
protected:
    Transcript check(const std::string& output, const std::string& arguments) const {
        test_folder.write("in", "R..\n...\n..G\n");
        test_folder.write("out", output);
        test_folder.write("ans", "2\n");
        return test_folder.shell("ricochet check --testlib " + arguments);
    }

    TestFolder test_folder;
};

TEST_F(Testlib, TakesATestsetAndAGroupAnywhere) {
    for (const char* arguments : {"--testset tests --group 1 in out ans", "in out ans --group ''",
                                  "in --testset pretests out ans report -APPES --group g"}) {
        const Transcript run = check("2", arguments);
        EXPECT_EQ(run.exit.code, 0) << arguments;
        EXPECT_THAT(run.err, testing::StartsWith("ok ")) << arguments;
    }
}

TEST_F(Testlib, WritesOnlyTheMessageToAPlainReport) {
    const Transcript run = check("3", "in out ans report");
    EXPECT_EQ(run.exit.code, 1);
    EXPECT_EQ(run.err, "wrong answer " + test_folder.read("report") + '\n');
}

TEST_F(Testlib, WritesWellFormedXmlWhateverTheOutputHolds) {
    const auto outcome = [&](const std::string& output, const std::string& files) {
        check(output, files + " report -appes");
        return test_folder
            .shell(
                "python3 -c 'import xml.etree.ElementTree as x; r = x.parse(\"report\").getroot();"
                "print(r.tag, r.get(\"outcome\"), end=\"\")'")
            .out;
    };
    EXPECT_EQ(outcome("2", "in out ans"), "result accepted");
    EXPECT_EQ(outcome("3", "in out ans"), "result wrong-answer");
    EXPECT_EQ(outcome("<&\"\x1b\xff한\xef\xbf\xbf", "in out ans"), "result presentation-error");
    EXPECT_EQ(outcome("2", "in absent ans"), "result presentation-error");
    EXPECT_EQ(outcome("2", "in out absent"), "result fail");
}

TEST_F(Testlib, NeverBlamesTheSubmissionForBadUsage) {
    for (const char* arguments :
         {"in out", "in out ans -appes", "in out ans report extra", "in out ans --testset",
          "in out ans --unknown", "in out ans no/such/folder"}) {
        const Transcript run = check("2", arguments);
        EXPECT_EQ(run.exit.code, 3) << arguments;
        EXPECT_THAT(run.err, testing::StartsWith("FAIL ")) << arguments;
    }
}

}  // namespace
}  // namespace ricochet
