#include <gmock/gmock.h>

#include <map>

#include "problem/recognition/baekjoon.h"
#include "problem/recognition/words.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

class BaekjoonRecognition : public testing::Test, public BaekjoonTitles {
protected:
    std::string title_of(const std::string& id) override {
        return titles.contains(id) ? titles.at(id) : "";
    }
    std::vector<std::string> ids_titled(const std::string& key) override {
        std::vector<std::string> ids;
        for (const auto& [id, title] : titles) {
            if (title_key(title) == key) ids.push_back(id);
        }
        return ids;
    }

    /// The path's first folder is the one that the user names. A weak clue gives "ID?".
    std::string problem_of(const fs::path& path, const std::string& source = "print(input())") {
        const Recognition told =
            recognise(folder.path() / path, source, folder.path() / *path.begin(), *this);
        return told.kind == Recognition::Kind::baekjoon
                   ? told.problem + (told.is_tentative ? "?" : "")
                   : "";
    }

    std::map<std::string, std::string> titles{
        {"boj/1260", "DFS와 BFS"},      {"boj/1012", "유기농 배추"}, {"boj/1149", "RGB거리"},
        {"boj/7569", "토마토"},         {"boj/7576", "토마토"},      {"boj/1249", "어떤 문제"},
        {"boj/12909", "그래프 만들기"}, {"boj/16236", "아기 상어"}};
    TestFolder folder;
};

TEST_F(BaekjoonRecognition, ANumberCountsWithTheSiteOrTheTitle) {
    for (const char* path :
         {"r/백준/Silver/1260.\u2005DFS와\u2005BFS/DFS와\u2005BFS.py", "r/BOJ_1260.py",
          "r/boj/1260.py", "r/Main_1260_DFS와BFS.py", "Baekjoon/1260.py", "Baekjoon/src/12/1260.py",
          "r/BaekJoon/graphs/1260/main.py", "r/boj1260.py", "r/b_1260_DFS와BFS/app.py",
          "r/백준 1260번.py", "r/boj/P1260.py", "r/boj/01260.py", "r/boj/1260_2.py",
          "r/BOJ_1260_홍길동.py", "r/boj/1000~1999/1260.py", "r/boj/1260/src/main/a.py",
          "r/20230228/1260. DFS와 BFS/kim.py", "r/boj/1012/1260.py",
          "Programmers/week1/kim/boj_1260.py"})
        EXPECT_EQ(problem_of(path), "boj/1260") << path;
}

TEST_F(BaekjoonRecognition, ANumberOfAnySiteIsNeverGuessed) {
    for (const char* path : {"r/1260.py",
                             "r/12909.py",
                             "r/1260/main.py",
                             "Baekjoon/SWEA/1260.py",
                             "Baekjoon/D3/1260.py",
                             "Baekjoon/codeforces/1260.py",
                             "Baekjoon/1260A.py",
                             "Baekjoon/rounds/1260/B.py",
                             "Baekjoon/LeetCode/1260.py",
                             "Baekjoon/정올/1260.py",
                             "Baekjoon/CodeUp_1260.py",
                             "Baekjoon/softeer/1260.py",
                             "Baekjoon/프로그래머스/12909.py",
                             "r/boj_swea/1260.py",
                             "BaekjoonHub/lecture/1260.py",
                             "Baekjoon/lecture/1249. 보급로/s1.py",
                             "r/boj/1012/bfs.py",
                             "r/boj/2024-01-05.py",
                             "r/boj/1260_1149.py",
                             "r/boj_1260_토마토.py",
                             "r/boj/1260/gen.py"})
        EXPECT_EQ(problem_of(path), "") << path;
    EXPECT_EQ(problem_of("Baekjoon/1260.py", "for t in range(int(input())): print(f'#{t} 1')"), "");
    EXPECT_EQ(problem_of("r/boj/1260.py", "# https://www.jungol.co.kr/problem/1260\ninput()"), "");
    EXPECT_EQ(problem_of("r/boj/12909.py", "def solution(s): return True"), "");
    EXPECT_EQ(problem_of("r/boj/1260/Node.java", "class Node { int value; }"), "");
}

TEST_F(BaekjoonRecognition, ANumberOrASiteWithinATitleNamesNothing) {
    EXPECT_EQ(problem_of("r/백준/Gold/12100. 2048 （Easy）/2048 （Easy）.py"), "boj/12100");
    EXPECT_EQ(problem_of("r/백준/Bronze/9047. 6174/6174.py"), "boj/9047");
    EXPECT_EQ(problem_of("r/백준/Gold/1261. 알고스팟/알고스팟.py"), "boj/1261");
    EXPECT_EQ(problem_of("r/백준/Bronze/31607. Sum Checker/Sum Checker.py"), "boj/31607");
    EXPECT_EQ(problem_of("r/boj/2048.py"), "boj/2048?");
}

TEST_F(BaekjoonRecognition, ALinkCountsUnlessThePathNamesAnotherProblem) {
    const std::string linked = "# https://www.acmicpc.net/problem/1260\ninput()";
    EXPECT_EQ(problem_of("r/a.py", linked), "boj/1260");
    EXPECT_EQ(problem_of("r/a.py", "# [BOJ] 1260\ninput()"), "boj/1260");
    EXPECT_EQ(problem_of("r/1260.py", "# 1260. DFS와 BFS\ninput()"), "boj/1260");
    EXPECT_EQ(problem_of("r/a.py", "# http://boj.kr/1260f455a5\ninput()"), "");
    EXPECT_EQ(problem_of("r/boj/1149.py", linked), "");
    EXPECT_EQ(problem_of("r/아기 상어.py", linked), "");
    EXPECT_EQ(problem_of("r/1149_RGB거리.py", linked), "boj/1149");
    folder.write("r/9999. 새 문제/README.md", "[링크](https://www.acmicpc.net/problem/9999)");
    EXPECT_EQ(problem_of("r/9999. 새 문제/새 문제.py"), "boj/9999");
}

TEST_F(BaekjoonRecognition, ATitleAloneCountsBelowTheSiteIfOneProblemHasIt) {
    EXPECT_EQ(problem_of("r/Baekjoon - 풀이/RGB거리/kim.py"), "boj/1149?");
    EXPECT_EQ(problem_of("r/백준/골드3_아기상어.py"), "boj/16236?");
    EXPECT_EQ(problem_of("r/boj/1012/아기상어.py"), "boj/16236?");
    EXPECT_EQ(problem_of("r/백준/토마토.py"), "");
    EXPECT_EQ(problem_of("r/백준/아기 상어 2.py"), "");
    EXPECT_EQ(problem_of("r/아기 상어.py"), "");
}

}  // namespace
}  // namespace ricochet
