#include <gmock/gmock.h>

#include "problem/backwards/source_facts.h"

namespace ricochet {
namespace {

using testing::ElementsAre;

TEST(ValidatorFacts, AnAdmissionCoversTheLinesBelowItAndTheUsesOfItsConstants) {
    const ValidatorFacts facts = facts_of_validator(
        "// The statement does not specify\n"
        "// a limit on this.\n"
        "const int MOST = 500;\n"
        "\n"
        "int a = inf.readInt(1, 9);  // It is not stated that a != b.\n"
        "int b = inf.readInt(1, MOST);\n"
        "int c = inf.readInt(1, 99);  // assume at most 99\n"
        "int d = inf.readInt(1, 9);\n");
    EXPECT_THAT(facts.lines_with_assumed_bounds, ElementsAre(3, 6, 7));
}

TEST(ValidatorFacts, NumbersAndComparedWordsComeFromTheCodeAlone) {
    const ValidatorFacts facts =
        facts_of_validator(R"(ensuref(n <= 1'000 && m < 2e5 && s == "push", "over 77");  // 88)");
    EXPECT_THAT(facts.numbers, ElementsAre(1000, 200'000));
    EXPECT_THAT(facts.words, ElementsAre("push"));
}

}  // namespace
}  // namespace ricochet
