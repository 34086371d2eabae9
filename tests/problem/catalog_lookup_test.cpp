#include <gmock/gmock.h>

#include <map>

#include "problem/catalog/catalog.h"
#include "problem/recognition/words.h"

namespace ricochet {
namespace {

TEST(CatalogLookup, AProblemIsFoundByItsNumberOrItsLink) {
    for (const char* name :
         {"42626", " 42626\n", "https://school.programmers.co.kr/learn/courses/30/lessons/42626",
          "programmers.co.kr/learn/courses/30/lessons/42626?language=python3",
          "https://school.programmers.co.kr/learn/courses/30/lessons/42626/questions#1"}) {
        EXPECT_EQ(catalog_problem(name).value_or(ProblemDefinition{}).id, "42626") << name;
    }
    for (const char* name : {"", "4262", "426260", "42626x", "../42626",
                             "https://school.programmers.co.kr/learn/courses/9/lessons/42626"}) {
        EXPECT_FALSE(catalog_problem(name)) << name;
    }
    EXPECT_NE(catalog_entry(default_problem), nullptr);
    EXPECT_EQ(catalog_entry("99999"), nullptr);
}

TEST(CatalogLookup, ABaekjoonProblemHasItsSiteInItsIdAndThatSitesLimits) {
    for (const char* name : {"boj/1000", "BOJ/1000", "https://www.acmicpc.net/problem/1000",
                             "acmicpc.net/problem/1000#hint", "http://boj.kr/1000"}) {
        const ProblemDefinition read = catalog_problem(name).value_or(ProblemDefinition{});
        EXPECT_EQ(read.id, "boj/1000") << name;
        EXPECT_EQ(read.memory_limit, 128 * mebibyte);
        EXPECT_EQ(read.limit_rule, LimitRule::baekjoon);
    }
    for (const char* name : {"1000", "boj/42626", "boj/1000x", "boj.kr/1000ab3f", "boj/"})
        EXPECT_FALSE(catalog_problem(name)) << name;
}

TEST(CatalogLookup, EveryProblemIsWholeAndLinksToItself) {
    for (const CatalogEntry& entry : catalog_entries()) {
        const ProblemDefinition read = catalog_problem(entry.id).value_or(ProblemDefinition{});
        EXPECT_EQ(problem_id(read.url), entry.id);
        EXPECT_TRUE(read.reference && read.brute && !read.aliases.empty()) << entry.id;
        EXPECT_GE(read.examples.size(), entry.signature.is_program() ? 1U : 2U) << entry.id;
    }
}

TEST(CatalogLookup, NoEnglishTitleNamesTwoProblems) {
    std::map<std::string, std::string> numbers;
    for (const CatalogEntry& entry : programmers_entries())
        EXPECT_EQ(numbers.emplace(title_key(entry.title), entry.id).first->second, entry.id);
}

}  // namespace
}  // namespace ricochet
