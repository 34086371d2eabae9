#include "problem/definition/definition.h"

#include <gmock/gmock.h>

#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "problem/definition/problem_file.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

const std::string least_problem =
    "signature = 'long solution(int[] a, String s)'\n"
    "constraints = '''\n"
    "1 <= len(a) <= 5\n"
    "'''\n";

auto is_refused_with(const std::string& message) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(message));
}

TEST(ProblemFiles, TwoKeysAreEnough) {
    const ProblemDefinition read = read_problem_file(least_problem, "p");
    EXPECT_EQ(to_string(read.constraints->signature()), "long solution(int[] a, String s)");
    EXPECT_EQ(read.time_limit, Seconds(10));
    EXPECT_EQ(read.rule.order, AnswerRule::Order::exact);
    EXPECT_EQ(read.rule.tolerance, 1e-6);
}

TEST(ProblemFiles, EveryKeyIsReadAlsoWithABomAndCrlf) {
    const std::string text = least_problem + R"(format_version = 1
title = "Sums"
aliases = ["합"]
url = "https://example.org/1"
time_limit = 2
compare = "unordered-deep"
tolerance = 0.01
[[examples]]
arguments = [[1, 2], "é"]
result = 5_000_000_000
)";
    for (const std::string& saved : {text, "\uFEFF" + replaced(text, "\n", "\r\n")}) {
        const ProblemDefinition read = read_problem_file(saved, "p");
        EXPECT_EQ(read.title, "Sums");
        EXPECT_THAT(read.aliases, testing::ElementsAre("합"));
        EXPECT_EQ(read.url, "https://example.org/1");
        EXPECT_EQ(read.time_limit, Seconds(2));
        EXPECT_EQ(read.rule.order, AnswerRule::Order::unordered_deep);
        EXPECT_EQ(read.rule.tolerance, 0.01);
        EXPECT_EQ(read.constraints->conditions()[0].line, 3);
        ASSERT_EQ(read.examples.size(), 1U);
        EXPECT_EQ(read.examples[0].arguments, (Arguments{Value::Integers{1, 2}, "é"}));
        EXPECT_EQ(read.examples[0].result, Value(5'000'000'000));
        EXPECT_EQ(read.examples[0].line, 13);
    }
}

TEST(ProblemFiles, AMistakeIsNamedWithItsLine) {
    const std::string example = least_problem + "[[examples]]\n";
    for (const auto& mistake : std::vector<std::pair<std::string, std::string>>{
             {"", "p:1: the key `signature` is missing"},
             {"signature = 'int f(int n)'", "p:1: the key `constraints` is missing"},
             {"\nsignature = 'int f(ListNode n)'", "p:2: "},
             {"signature = 'void f(int n)'", "not supported"},
             {"signature = 'int f(int n)'\nconstraints = '1 <= m'", "p:2:21: "},
             {replaced(least_problem, "5\n", "5\n\nlen(b) < 3\n"), "p:5:5: "},
             {least_problem + "timelimit = 1",
              "p:5: unknown key `timelimit`; did you mean `time_limit`?"},
             {least_problem + "title = Sums", "p:5: "},
             {least_problem + "signature = ''", "p:5: "},
             {least_problem + "title = 1", "p:5: `title` must be a text"},
             {least_problem + "title = '\xC7\xD5'", "p:5: this is not UTF-8"},
             {least_problem + "aliases = 'a'", "p:5: `aliases` must be a list"},
             {least_problem + "time_limit = 0", "p:5: `time_limit` must be a number from"},
             {least_problem + "tolerance = nan", "p:5: `tolerance` must be a number from"},
             {least_problem + "compare = 'sorted'", "p:5: `compare` must be"},
             {least_problem + "format_version = 2\nnew_key = 1", "p:5: this ricochet reads only"},
             {least_problem + "[examples]", "p:5: each example starts with"},
             {example + "argument = []", "p:6: unknown key `argument`; did you mean `arguments`?"},
             {example + "time_limit = 1", "p:6: `time_limit` must stand above"},
             {example + "arguments = [[1], '']", "p:5: the key `result` is missing"},
             {example + "arguments = [1, 2, '']", "p:6: `arguments` must be a list with one"},
             {example + "arguments = [[1],\n7]", "p:7: `s` of this example must have the type"},
             {example + "arguments = [[2147483648], '']", "p:6: `a` of this example is too large"},
             {example + "arguments = [[1], '']\nresult = 1.5", "p:7: the result of this example"},
         }) {
        for (const char* line_end : {"\n", "\r\n"}) {
            EXPECT_THAT([&] { read_problem_file(replaced(mistake.first, "\n", line_end), "p"); },
                        is_refused_with(mistake.second));
        }
    }
}

TEST(ProblemFiles, NestingAndLengthAreLimited) {
    std::string dotted_key;
    for (int part = 0; part < 100'000; ++part) dotted_key += "a.";
    for (const std::string& text :
         {least_problem + dotted_key + "a = 1",
          least_problem + "aliases = " + std::string(100'000, '['),
          replaced(least_problem, "1 <=", std::string(10'000, '(')),
          replaced(least_problem, "1 <=", std::string(Constraints::max_text_bytes, ' '))}) {
        EXPECT_THAT([&] { read_problem_file(text, "p"); }, is_refused_with("p:"));
    }
}

TEST(ProblemFolders, TheSourcesBesideTheFileAreFound) {
    const TestFolder folder;
    folder.write("problem.toml", least_problem);
    folder.write("Reference.java", "one");
    folder.write("reference.txt", "notes");
    folder.write("hooks.py", "two");
    for (const fs::path& path : {folder.path(), folder.path() / "problem.toml"}) {
        const ProblemDefinition read = read_problem_folder(path);
        EXPECT_EQ(read.id, folder.path());
        EXPECT_EQ(read.reference.value_or(SourceFile{}).text, "one");
        EXPECT_EQ(read.hooks.value_or(SourceFile{}).text, "two");
        EXPECT_FALSE(read.brute);
    }
}

TEST(ProblemFolders, AFolderThatCannotBeUsedIsRefused) {
    const TestFolder folder;
    folder.write("empty/notes.md", "");
    for (const std::string name : {"twice", "linked"})
        folder.write(name + "/problem.toml", least_problem);
    folder.write("twice/brute.py", "");
    folder.write("twice/brute.cpp", "");
    fs::create_symlink("../twice/brute.py", folder.path() / "linked/reference.py");
    folder.write("large/problem.toml", least_problem + std::string(max_problem_file_bytes, '\n'));
    for (const auto& mistake : std::vector<std::pair<std::string, std::string>>{
             {"missing", "missing: No such file"},
             {"empty", "there is no problem.toml here"},
             {"twice", "brute.py: there is also brute.cpp"},
             {"linked", "reference.py: this link leads out"},
             {"large", "problem.toml: larger than the limit of 1 MiB"},
         }) {
        EXPECT_THAT([&] { read_problem_folder(folder.path() / mistake.first); },
                    is_refused_with(mistake.second));
    }
}

}  // namespace
}  // namespace ricochet
