// A rerun judges only what has changed.

#include <gmock/gmock.h>

#include "base/vectors.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

class RememberedVerdicts : public testing::Test {
protected:
    RememberedVerdicts() {
        folder.write("p/problem.toml",
                     "signature = 'int solution(int n)'\nconstraints = '1 <= n <= 10^6'");
        folder.write("p/reference.py", "def solution(n): return n % 9973");
        folder.write("a.py", "def solution(n): return n % 9973");
    }

    nlohmann::json judged(const std::vector<std::string>& more = {},
                          const std::string& file = "a.py") const {
        return folder.result_of(joined({"judge", file, "--problem", "p"}, more));
    }
    bool is_remembered(const std::vector<std::string>& more = {}) const {
        return judged(more).at("remembered");
    }
    /// The script finds the entries in its working folder.
    void among_entries(const std::string& script) const {
        ASSERT_EQ(folder.shell("cd \"$XDG_CACHE_HOME/ricochet-verdicts\" && " + script).exit.code,
                  0);
    }

    TestFolder folder;
};

TEST_F(RememberedVerdicts, ARerunGivesTheSameReport) {
    folder.write("a.py", "def solution(n): return n % 9973 + (n > 70)");
    nlohmann::json first = judged();
    EXPECT_EQ(first.at("remembered"), false);
    first["remembered"] = true;
    EXPECT_EQ(judged(), first);
}

TEST_F(RememberedVerdicts, AnyChangeJudgesAgain) {
    judged();
    EXPECT_TRUE(is_remembered({"--jobs", "1"}));
    EXPECT_FALSE(is_remembered({"--fresh"}));
    EXPECT_FALSE(is_remembered({"--time-limit", "3"}));
    EXPECT_FALSE(is_remembered({"--compare", "unordered"}));
    EXPECT_FALSE(is_remembered({"--no-sandbox"}));
    folder.write("p/reference.py", "def solution(n): return n");
    EXPECT_EQ(judged().at("verdict"), "WA");
    folder.write("a.py", "def solution(n): return n");
    EXPECT_EQ(judged().at("verdict"), "AC");
}

TEST_F(RememberedVerdicts, ADamagedOrUnwritableEntryChangesNoVerdict) {
    folder.write("a.py", "def solution(n): return 1");
    judged();
    among_entries("sed -i 's/\"WA\"/\"RE\"/' *");
    EXPECT_EQ(judged().at("verdict"), "WA");
    among_entries("cd .. && rm -r ricochet-verdicts && touch ricochet-verdicts");
    EXPECT_EQ(judged().at("verdict"), "WA");
    EXPECT_FALSE(is_remembered());
}

TEST_F(RememberedVerdicts, APassStillGetsTheInputThatBreaksAnotherFileLater) {
    folder.write("a.py",
                 "def solution(n): return n % 9973 + (str(n)[::-1] == chr(55) + '1' + '4' + '3' + "
                 "'8' + '2')");
    ASSERT_EQ(judged().at("verdict"), "AC");
    folder.write("b.py", "def solution(n): return n % 9973 + (n == 283417)");
    ASSERT_EQ(judged({}, "b.py").at("verdict"), "WA");
    EXPECT_EQ(judged().at("verdict"), "WA");
    EXPECT_TRUE(is_remembered());
}

TEST_F(RememberedVerdicts, PassingTheTestOfAWeakClueIsNoVerdict) {
    folder.write("mine/팩토리얼.py", "def solution(n): return 4");
    folder.write("other/팩토리얼.py", "def solution(n): return 5");
    for (const bool is_rerun : {false, true}) {
        const nlohmann::json report =
            folder.ricochet({"judge", "mine", "other", "--format", "json"}).json();
        ASSERT_EQ(report.at("submissions").size(), 1);
        EXPECT_EQ(report.at("submissions").at(0).at("verdict"), "WA");
        EXPECT_EQ(report.at("submissions").at(0).at("remembered"), is_rerun);
        EXPECT_EQ(report.at("skipped").at(0).at("path"), "other/팩토리얼.py");
    }
}

TEST_F(RememberedVerdicts, APartialPassGoesOnUntilItIsWhole) {
    folder.write("p/problem.toml",
                 "signature = 'int solution(int n)'\nconstraints = '1 <= n <= 60'");
    folder.write("a.py", "import time\ndef solution(n):\n  time.sleep(0.004)\n  return n");
    nlohmann::json result = judged({"--seconds", "0.1"});
    ASSERT_EQ(result.at("partial"), true);
    const std::uint64_t planned = result.at("coverage").at("planned");
    while (result.at("partial")) {
        const std::uint64_t before = result.at("cases_run");
        result = judged({"--seconds", "0.1"});
        ASSERT_GT(result.at("cases_run"), before);
    }
    EXPECT_EQ(result.at("cases_run"), planned);
    EXPECT_TRUE(is_remembered({"--seconds", "0.1"}));
}

}  // namespace
}  // namespace ricochet
