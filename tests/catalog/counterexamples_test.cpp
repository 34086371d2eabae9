#include <gmock/gmock.h>

#include "problem/catalog/catalog.h"
#include "problem/folder/constraint_cases.h"
#include "tests/catalog/problems.h"

namespace ricochet {
namespace {

std::vector<Case> given_by(ProblemDefinition definition) {
    const auto shared = std::make_shared<const ProblemDefinition>(std::move(definition));
    return ConstraintCases(shared, std::make_shared<const Hooks>(shared, test_builder)).given();
}

TEST(CatalogCounterexamples, AllMeetTheirProblemsConstraints) {
    std::size_t count = 0;
    for (const CatalogEntry& entry : catalog_entries()) {
        const ProblemDefinition definition = catalog_problem(entry.id).value();
        if (definition.counterexamples.empty()) continue;
        count += definition.counterexamples.size();
        EXPECT_EQ(given_by(definition).size(),
                  definition.examples.size() + definition.counterexamples.size());
    }
    EXPECT_GT(count, 0);
}

TEST(CatalogCounterexamples, RunRightAfterTheExamplesAndChangeNoGeneratedCase) {
    for (const std::string id : {"12914", "boj/1000"}) {
        const ProblemDefinition definition = catalog_problem(id).value();
        ASSERT_THAT(definition.counterexamples, testing::Not(testing::IsEmpty())) << id;
        const auto embedded = make_problem(definition, test_builder, native_parts(id));
        // The planted faults are judged by the folder, which is read without that file.
        const auto folder = problem_in("catalog", id);
        const Cases with = embedded->inputs().suite();
        const Cases without = folder->inputs().suite();
        const std::size_t first = definition.examples.size();
        const std::size_t kept = definition.counterexamples.size();
        ASSERT_EQ(with.count, without.count + kept) << id;
        for (std::uint64_t at = first; at < first + kept; ++at)
            EXPECT_EQ(with.at(at).value().family, counterexample_family) << id;
        for (std::uint64_t at = first; at < without.count; ++at)
            ASSERT_EQ(with.at(at + kept).value().arguments, without.at(at).value().arguments) << id;
    }
}

}  // namespace
}  // namespace ricochet
