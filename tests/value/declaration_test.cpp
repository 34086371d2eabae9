#include "value/declaration.h"

#include <gmock/gmock.h>

#include "base/errors.h"

namespace ricochet {
namespace {

using TextPairs = std::vector<std::pair<std::string, std::string>>;

TEST(Signatures, APastedDeclarationIsRead) {
    for (const auto& [pasted, plain] : TextPairs{
             {"int solution(int n, int[][] wires)", "int solution(int n, int[][] wires)"},
             {"  public static long[] solution(final int a [], char[][] c) {",
              "long[] solution(int[] a, char[][] c)"},
             {"class Solution {\r\n  public List<List<Integer>> threeSum(java.util.ArrayList<Long> "
              "n)",
              "int[][] threeSum(long[] n)"},
             {"Boolean f(List<String[]> s, Double d) throws Exception;",
              "boolean f(String[][] s, double d)"},
             {"long long solution(vector<string> s)", "long solution(String[] s)"},
         }) {
        EXPECT_EQ(to_string(parse_signature(pasted)), plain);
    }
}

TEST(Signatures, WhatIsNotSupportedSaysSo) {
    for (const auto& mistake : TextPairs{
             {"void solution(int[] a)", "(`void`) is not supported"},
             {"ListNode reverse(ListNode head)", "linked lists"},
             {"int depth(TreeNode root)", "trees of nodes"},
             {"int f(Map<String, Integer> m)", "the type `Map` is not supported"},
             {"int f(int[][][][] a)", "more than 3 deep"},
             {"int f(int a, long a)", "two parameters are named `a`"},
             {"int f()", "from 1 to 32 parameters"},
             {"solution(a, b)", "is not a signature"},
             {"int f(int[], int b)", "is not a signature"},
             {"int f(int a", "is not a signature"},
             {"", "is not a signature"},
         }) {
        EXPECT_THAT([&] { parse_signature(mistake.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(mistake.second)));
    }
}

TEST(Signatures, ASolutionDeclaresItsOwn) {
    struct Row {
        std::string_view extension;
        std::string_view source;
        std::string_view signature;
    };
    for (const auto& [extension, source, signature] : std::vector<Row>{
             {".java", R"j(import java.util.*; // int solution(int old) {
                 class Solution { String s = "int solution(char c) {";
                   public static void main(String[] a) { if (new Solution().solution(null, 1)) {} }
                   private int solution(int[] a) { return 0; }
                   @Override public boolean solution(int[] a, long k) { return true; } })j",
              "boolean solution(int[] a, long k)"},
             {".java", R"(class Solution { public Solution() {} int help(int x) { return x; }
                   class Pair { public int compareTo(Pair p) { return 0; } }
                   public int[] twoSum(int[] nums, int target) { return nums; } })",
              "int[] twoSum(int[] nums, int target)"},
             {".cpp",
              "#include <vector>\nstd::vector<long long> solution(const vector<vector<int>> &m, "
              "string s) {}",
              "long[] solution(int[][] m, String s)"},
             {".cpp",
              "class Solution { int a(int x) {} public: bool b(vector<char>& c) { d(); } void d() "
              "{} };",
              "boolean b(char[] c)"},
             {".c",
              "char* solution(const char* w[], size_t w_len, int** m, size_t m_rows, size_t "
              "m_cols, int k) {}",
              "String solution(String[] w, int[][] m, int k)"},
             {".kt",
              "class Solution { fun solution(a: Array<IntArray>, s: List<String>): LongArray = f() "
              "}",
              "long[] solution(int[][] a, String[] s)"},
             {".py",
              "'''def solution(x: int) -> int:'''\ndef solution(a: list[List[int]], s: str, "
              "memo={}) -> int:",
              "long solution(int[][] a, String s)"},
             {".py",
              "class Solution:\n  def half(self, x: float) -> bool:\n    def inner(y): pass\n  def "
              "_p(self): pass",
              "boolean half(double x)"},
             {".py", "def solution(a: list, n: int) -> int: pass", ""},
             {".py", "def solution(a): pass", ""},
             {".js", "function solution(a) {}", ""},
             {".java", "class Solution { public int a(int x) {} public int b(int x) {} }", ""},
             {".java", "class Main { public static void main(String[] args) {", ""},
         }) {
        const std::optional<Signature> declared = declared_signature(source, extension);
        EXPECT_EQ(declared ? to_string(*declared) : "", signature) << source;
    }
    EXPECT_THROW(declared_signature("class Solution { public: int f(TreeNode* t) {} };", ".cpp"),
                 InputError);
}

}  // namespace
}  // namespace ricochet
