#include "problem/recognition/recognition.h"
#include "base/messages/skips.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <initializer_list>

#include "tests/support/program.h"

namespace ricochet {
namespace {

std::string defining(std::string_view parameters) {
    return fmt::format("def solution({}):\n    return 0\n", parameters);
}

std::string link_to(int number) {
    return fmt::format("# https://school.programmers.co.kr/learn/courses/30/lessons/{}?x=1\n",
                       number);
}

constexpr std::string_view untold = "untold";

class Recognising : public testing::Test {
protected:
    struct Row {
        std::string path;
        std::string source;
        Message told;  ///< a problem, a reason to skip, or `untold`
    };

    void expect(std::initializer_list<Row> rows, const fs::path& root = "repo") const {
        for (const auto& [path, source, told] : rows) {
            const Recognition found = recognise(folder.path() / root / path, source,
                                                root.empty() ? root : folder.path() / root);
            EXPECT_EQ(found.kind == Recognition::Kind::untold    ? untold
                      : found.kind == Recognition::Kind::skipped ? found.reason
                                                                 : found.problem,
                      told)
                << path << '\n'
                << source;
        }
    }

    TestFolder folder;
};

TEST_F(Recognising, ATitleOfTwoProblemsNeedsANumberOrTheirParameters) {
    expect({
        {"소수 찾기.py", defining("n"), "12921"},
        {"소수 찾기.py", defining("numbers"), "42839"},
        {"문자열 뒤집기.py", defining("my_string, s, e"), "181905"},
        {"42626/두큐합 맞게.py", defining("queue1, queue2"), untold},
        {"자릿수 더하기.py", defining("n"), msg::skip_unclear()},
        {"12931. 자릿수 더하기/자릿수 더하기.py", defining("n"), "12931"},
        {"120906 자릿수 더하기.py", defining("n"), "120906"},
    });
}

TEST_F(Recognising, APlainTitleAloneIsTentative) {
    const auto is_tentative = [&](const std::string& path) {
        return recognise(folder.path() / path, defining("n"), folder.path()).is_tentative;
    };
    EXPECT_TRUE(is_tentative("팩토리얼.py"));
    EXPECT_FALSE(is_tentative("프로그래머스/팩토리얼.py"));
}

TEST_F(Recognising, AReadmeSpeaksForAFileThatKeepsAnOldTitle) {
    folder.write("repo/42626. 아주 맵게 섞기/README.md", link_to(42626));
    expect({{"42626. 아주 맵게 섞기/아주 맵게 섞기.py", defining("a, b"), "42626"}});
}

TEST_F(Recognising, APathTellsByNumberOrTitleWithAnyDecoration) {
    const std::string two = defining("a, b");
    expect({
        {"프로그래머스/2/42626.\u2005더\u2005맵게/더\u2005맵게.py", two, "42626"},
        {"\u1103\u1165 \u1106\u1162\u11B8\u1100\u1166.py", two, "42626"},
        {"프로그래머스/2/17680. ［1차］ 캐시/［1차］ 캐시.py", two, "17680"},
        {"PGS_43163.py", defining("a, b, c"), "43163"},
        {"[Lv2] 괄호 회전하기.py", defining("s"), "76502"},
        {"두_큐_합_같게_만들기/이름.java", "class Solution { long solution(int[] a, int[] b) {} }",
         "118667"},
        {"배달2.js", "function solution(a, b, c) {}", "12978"},
        {"src/p42626/Solution.kt", "fun solution(a: IntArray, k: Int): Int {}", "42626"},
        {"lv2/Lesson42626.c", "int solution(int a[], size_t a_len, int k) {}", "42626"},
        {"week3/230919_더맵게_재풀이.js", "const solution = (a, b) => 0;", "42626"},
        {"[힙] 더 맵게/mina.py", two, "42626"},
        {"홍길동_더맵게.py", defining("scoville, K"), "42626"},
        {"더맵게/src/main/mine.py", defining("scoville, K"), "42626"},
        {"h_index.py", defining("a"), "42747"},
        {"n^2 배열 자르기.py", defining("a, b, c"), "87390"},
        {"리코쳇 로봇/mine.py", defining("a"), "169199"},
    });
}

TEST_F(Recognising, FormerTitlesAndSlipsStillTell) {
    expect({
        {"위장.py", defining("a"), "42578"},
        {"프린터.py", defining("a, b"), "42587"},
        {"p_12798_배달.js", "function solution(a, b, c) {}", "12978"},
        {"듀큐합같게만들기.py", defining("queue1, queue2"), "118667"},
        {"듀큐합같게만들기.py", defining("a, b"), untold},
        {"42626_타겟넘버.py", defining("numbers, target"), "43165"},
        {"42626_타겟넘버.py", defining("a, b"), msg::skip_unclear()},
    });
}

TEST_F(Recognising, ATitleInsideOtherWordsIsNotThatProblem) {
    expect({
        {"순위 검색.py", defining("a, b"), "72412"},
        {"문자열 압축.py", defining("msg"), "60057"},
        {"우선순위 큐.py", defining("n, results"), untold},
        {"우선순위 큐/mine.py", defining("a, b"), untold},
        {"치킨배달.py", defining("N, road, K"), untold},
        {"치킨 배달.py", defining("N, road, K"), msg::skip_unclear()},
        {"좌표 압축.py", defining("msg"), msg::skip_unclear()},
        {"가장 큰 수 고르기.py", defining("numbers"), msg::skip_unclear()},
        {"가장_큰_수_고르기.py", defining("array"), msg::skip_unclear()},
        {"물의 상태.py", defining("clothes"), untold},
        {"올바른 괄호의 갯수.py", defining("n"), untold},
        {"PCCP 모의고사/1.py", defining("text"), untold},
        {"네트워크/눈사람 굴리기.py", defining("a, b"), untold},
        {"142626.py", defining("a, b"), untold},
    });
}

TEST_F(Recognising, AnotherSitesProgramIsSkipped) {
    const Message other_site = msg::skip_other_site();
    expect({
        {"백준/Silver/12981. 공 포장하기/공 포장하기.py", defining("n, words"), other_site},
        {"BOJ_1844.py", defining("maps"), other_site},
        {"programmers/boj/입국심사.py", defining("n, times"), other_site},
        {"정수 삼각형.py", "print(input())", other_site},
        {"정수 삼각형.py", defining("triangle") + "print(solution(input()))", other_site},
        {"입국심사.cpp", "int main() { long n; std::cin >> n; }", other_site},
        {"전화번호 목록.java", "class Main { Scanner in = new Scanner(System.in); }", other_site},
        {"이중 우선순위 큐.js", "function solution(a) {}\nfs.readFileSync(0);", other_site},
        {"입국심사.py", "# https://www.acmicpc.net/problem/3079\n" + defining("a, b"), other_site},
        {"올바른 괄호.js", "function solution(s) { return s ? 'YES' : 'NO'; }", other_site},
        {"section3/05.문자열 압축.py", defining("s"), msg::skip_unclear()},
        {"section3/더 맵게.py", defining("scoville, K"), "42626"},
        {"입국심사.py", "input = sys.stdin.readline\n" + defining("n, times"), "43238"},
    });
}

TEST_F(Recognising, AProblemOutsideTheCatalogIsSkipped) {
    expect({
        {"프로그래머스/0/99999. 없는 문제/없는 문제.py", defining("board"),
         msg::skip_outside_catalog()},
        {"PGS_99999.py", defining("a"), msg::skip_outside_catalog()},
        {"mine.py", link_to(99999) + defining("board"), msg::skip_outside_catalog()},
    });
}

TEST_F(Recognising, TheFunctionMustFit) {
    expect({
        {"더 맵게/TestCase.java", "class TestCase { int[] scoville; }", msg::skip_no_solution()},
        {"더 맵게/Main.java", "class Main { void run() { new Solution().solution(a, 7); } }",
         msg::skip_no_solution()},
        {"더 맵게.js", "// function solution(a, b) {}", msg::skip_no_solution()},
        {"더 맵게.py", defining("a"), msg::skip_signature()},
        {"더 맵게.cpp", "int solution(string a, int k) {}", msg::skip_signature()},
        {"더 맵게.java", "class Solution { long solution(List<Integer> a, long k) {} }", "42626"},
        {"더 맵게.py", defining("a, b, depth=0"), "42626"},
        {"더 맵게.py", defining("priorities, location"), msg::skip_unclear()},
    });
}

TEST_F(Recognising, ALinkInTheFirstLinesComesBeforeThePath) {
    const std::string two = defining("a, b");
    expect({
        {"mine.py", link_to(42626) + two, "42626"},
        {"mine.py", "\uFEFF#\r\n" + link_to(42626) + two, "42626"},
        {"타겟 넘버.py", link_to(42626) + defining("scoville, K"), "42626"},
        {"타겟 넘버.py", link_to(42626) + defining("numbers, target"), msg::skip_unclear()},
        {"mine.py", link_to(42626) + link_to(43165) + two, msg::skip_unclear()},
        {"mine.py", two + std::string(100, '\n') + link_to(42626), untold},
    });
}

TEST_F(Recognising, AReadmeTellsOnlyOfTheFilesThatItIsAbout) {
    folder.write("repo/one/README.md", link_to(42626));
    folder.write("repo/index/README.md", link_to(42626) + link_to(43165));
    folder.write("repo/all/README.md", link_to(42626));
    for (int file = 0; file < 30; ++file) folder.write(fmt::format("repo/all/{}.py", file), "");
    expect({
        {"one/mine.py", defining("a, b"), "42626"},
        {"one/타겟 넘버.py", defining("a, b"), "43165"},
        {"one/눈사람 굴리기.py", defining("a, b"), untold},
        {"one/inner/mine.py", defining("a, b"), untold},
        {"index/mine.py", defining("a, b"), untold},
        {"all/primes.py", defining("a, b"), untold},
        {"all/spicy.py", defining("scoville, K"), "42626"},
    });
}

TEST_F(Recognising, AReadmeOrACopiedLinkYieldsToWhateverContradictsIt) {
    folder.write("repo/one/README.md", link_to(12980));
    folder.write("repo/level/README.md", link_to(12980));
    folder.write("repo/level/점프와 순간 이동.py", "");
    const std::string any = defining("n");
    expect({
        {"one/mine.py", any, "12980"},
        {"one/별자리 관측.py", any, untold},
        {"one/mine.py", "# 별자리 관측\n" + any, untold},
        {"one/mine.py", "# 점프와 순간 이동\n" + any, "12980"},
        {"level/점프와 순간 이동.py", any, "12980"},
        {"level/expressions.py", any, untold},
        {"별자리 관측.py", link_to(12980) + any, msg::skip_unclear()},
        {"PGS_99999.py", link_to(12980) + any, msg::skip_unclear()},
    });
}

TEST_F(Recognising, ABrokenAttemptCountsButAHelperOrAnotherProblemsFileDoesNot) {
    const Message no_solution = msg::skip_no_solution();
    expect({
        {"12980/a.py", "def soluton(n): pass", "12980"},
        {"12980/a.py", "def Solution(x): pass", "12980"},
        {"12980/a.js", "function sloution(n) {}", "12980"},
        {"12980/a.py", "def solution(n:\n    return 0", "12980"},
        {"12980/a.cpp", "int solution(int n)\n    return 0;\n}", "12980"},
        {"12980/A.java", "class Solution { String solution(int x) {} }", "12980"},
        {"구명보트.py", defining("people"), "42885"},
        {"12980/a.py", "", no_solution},
        {"12980/a.py", "def solution2(n): pass\ndef solve(n): pass", no_solution},
        {"12980/a.py", "def soluton(n): pass\nsoluton(input())", msg::skip_other_site()},
        {"12980/test.cpp", "int solution(int n);\nint main() { solution(1); }", no_solution},
        {"12980/A.java", "class Solution { Solution(int n) {} }", no_solution},
        {"12980/a.py", defining("a, b, c"), msg::skip_signature()},
        {"12980/a.py", defining("n, computers"), msg::skip_signature()},
        {"문자열 압축.java", "class A { String[] solution(String s) {} }", msg::skip_signature()},
    });
}

TEST_F(Recognising, AProblemFileAboveComesFirst) {
    folder.write("repo/own/problem.toml", "signature = 'int solution(int n)'\nconstraints = ''");
    const std::string own = folder.path() / "repo/own";
    expect({
        {"own/deep/더 맵게.py", link_to(42626) + defining("n"), own},
        {"own/plot.py", "print(1)", msg::skip_no_solution()},
        {"own/submissions/compile_error/a.py", "def", own},
    });
}

TEST_F(Recognising, AFileThatTellsNothingIsUntold) {
    const std::string robot = defining("board");
    expect({{"mine.py", robot, untold},
            {"broken.py", "def", untold},
            {"programmers-2024/mine.py", robot, untold},
            {"programmers/230919/bfs.py", robot, untold},
            {"leetcode_style.py", robot, untold},
            {"repo/1844/mine.py", robot, untold}},
           "");
}

TEST_F(Recognising, TheNameOfACheckoutDoesNotMislead) {
    expect({{"더 맵게.py", defining("scoville, K"), "42626"}}, "baekjoon");
    expect({{"week1/mine.py", defining("a, b"), untold}}, "네트워크");
    expect({{"mine.py", defining("a, b"), "43162"}}, "네트워크");
}

}  // namespace
}  // namespace ricochet
