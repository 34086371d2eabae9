// The shapes in which real submissions come. Each of these returns its board's number of rows.

#include <gmock/gmock.h>

#include "tests/support/builder.h"

namespace ricochet {
namespace {

struct Shape {
    const char* name;
    const char* extension;
    const char* source;
};

constexpr auto shapes = std::to_array<Shape>({
    {"java_package_line", "java",
     "package a.b;\nclass Solution { public int solution(String[] b) { return b.length; } }"},
    {"java_korean_package_and_class", "java",
     "package 프로그래머스;\npublic class 리코쳇로봇 { public int solution(String[] b) { return "
     "b.length; } }"},
    {"java_public_class_unlike_the_file", "java",
     "public class Main { int solution(String[] b) { return b.length; } }"},
    {"java_nested_class", "java",
     "public class Main { static class Solution { public int solution(String[] b) { return "
     "b.length; } } }"},
    {"java_inner_class", "java",
     "public class Main { int zero = 0; class Solution { public int solution(String[] b) { return "
     "b.length + zero; } } }"},
    {"java_static_method_and_own_main", "java",
     "class A { public static void main(String[] a) { throw new Error(); }\n"
     "static int solution(String[] b) { return b.length; } }"},
    {"java_several_classes_and_throws", "java",
     "class Old { int solution(String[] b) { return 0; } }\n"
     "class Solution { public int solution(String[] b) throws Exception { return new Rows(b).n; } "
     "}\n"
     "class Rows { int n; Rows(String[] b) { n = b.length; } }"},
    {"java_solution_class_with_a_bent_type", "java",
     "class Old { public int solution(String[] b) { return 0; } }\n"
     "class Solution { int solution(java.util.List<String> b) { return b.size(); } }"},
    {"java_overloaded_helper", "java",
     "class Solution { int solution(String[] b) { return solution(b, 0); }\n"
     "int solution(String[] b, int n) { return b.length + n; } }"},
    {"java_bom_crlf_and_legacy_korean", "java",
     "\xEF\xBB\xBF// \xB8\xAE\xC4\xDA\xC3\xC2\r\nclass Solution {  \r\n int solution(String[] b) { "
     "return b.length; }\r\n}"},

    {"cpp_own_main", "cpp",
     "#include <bits/stdc++.h>\nusing namespace std;\n"
     "int solution(vector<string> b) { return b.size(); }\nint main() { abort(); }"},
    {"cpp17", "cpp",
     "#include <optional>\n#include <string>\n#include <vector>\n"
     "int solution(std::vector<std::string> b) { auto [n, m] = std::pair{b.size(), 0}; return "
     "*std::optional(n); }"},
    {"cpp20", "cpp",
     "#include <set>\n#include <string>\n#include <vector>\n"
     "int solution(std::vector<std::string> b) { return std::ssize(b) + std::set{1}.contains(0); "
     "}"},
    {"cpp_global_named_visit", "cpp",
     "#include <string>\n#include <vector>\nusing namespace std;\nbool visit[9];\n"
     "int solution(vector<string> b) { auto [n, m] = pair(b.size(), 0); return n + visit[m]; }"},
    {"cpp_global_named_visit_with_the_whole_library", "cpp",
     "#include <bits/stdc++.h>\nusing namespace std;\nbool visit[9];\n"
     "int solution(vector<string> b) { return b.size() + visit[0]; }"},
    {"cpp_globals_named_like_the_c_library", "cpp",
     "#include <string>\n#include <vector>\nusing namespace std;\nint y1, write, read;\n"
     "int solution(vector<string> b) { return b.size() + y1 + write + read; }"},
    {"cpp_header_left_out", "cpp",
     "#include <string>\nusing namespace std;\n"
     "int solution(vector<string> b) { queue<int> q; q.push(b.size()); return q.front(); }"},
    {"cpp_stdafx", "cpp",
     "#include \"stdafx.h\"\nusing namespace std;\nint solution(vector<string> b) { return "
     "b.size(); }"},
    {"cpp_macros", "cpp",
     "#include <bits/stdc++.h>\n#define int long long\n#define call 0\n#define endl '\\n'\nusing "
     "namespace std;\n"
     "int solution(vector<string> b) { return b.size(); } // no newline"},
    {"cpp_reference_overload_and_default", "cpp",
     "using namespace std;\nint solution(int n) { return n; }\n"
     "int solution(vector<string>& b, int extra = 0) { b[0][0] = 'D'; return solution(b.size() + "
     "extra); }"},
    {"cpp_bom_crlf_and_legacy_korean", "cc",
     "\xEF\xBB\xBF// \xB8\xAE\xC4\xDA\r\n#include <vector>\r\n"
     "int solution(const std::vector<std::string>& b) { return b.size(); }\r\n"},

    {"c_own_main_and_no_headers", "c",
     "int solution(const char* b[], size_t n) { bool ok = true; return ok ? n : 0; }\nint main() { "
     "abort(); }"},
    {"c_own_bool_and_math", "c",
     "#include <math.h>\n#include <stddef.h>\ntypedef int bool;\n"
     "int solution(char* b[], size_t n) { b[0][0] = 'D'; b[0] = 0; return lround(sqrt(n * n)); }"},

    {"python_integer_of_many_digits", "py",
     "def solution(b):\n    return len(str(int('1' * 10000 * len(b)))) // 10000"},
    {"python_calls_at_top_level", "py",
     "def solution(b):\n    return len(b)\nprint(solution(['R.G']))"},
    {"python_main_guard", "py",
     "def solution(b):\n    return len(b)\nif __name__ == '__main__':\n    input()"},
    {"python_second_function_and_changed_argument", "py",
     "def solution2(b):\n    return 0\n"
     "def solution(b):\n    n = len(b)\n    b.clear()\n    return n"},
    {"python_dataclass", "py",
     "from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass "
     "P:\n    n: int\n"
     "def solution(b):\n    return P(len(b)).n"},
    {"python_bom_crlf_and_legacy_korean", "py",
     "\xEF\xBB\xBF# \xB8\xAE\xC4\xDA\r\ndef solution(보드):  \r\n    print('한글')\r\n    return "
     "len(보드)\r\n"},

    {"javascript_calls_at_top_level", "js",
     "console.log(solution(['R.G']));\nfunction solution(b) { return b.length; }"},
    {"javascript_arrow", "js", "const solution = (b) => b.length // no newline"},
    {"javascript_declared_twice", "js",
     "function solution(b) { return 0; }\nfunction solution(b) { return b.length; }"},
    {"javascript_undeclared_variables", "js",
     "function solution(b) { for (i = 0; b[i]; i++); return b instanceof Array && i; }"},
    {"javascript_as_a_module", "js",
     "#!/usr/bin/env node\n'use strict';\nconst fs = require('fs');\nfunction solution(b) { return "
     "b.length; }\n"
     "module.exports = solution;\nif (require.main === module) throw 1;"},
    {"javascript_export_function", "js", "export function solution(b) { return b.length; }"},
    {"javascript_export_default_with_imports", "mjs",
     "import fs, { existsSync as exists } from 'node:fs';\nimport * as path from \"path\"\n"
     "export default (b) => exists === fs.existsSync && path.sep && b.length;"},
    {"javascript_export_list", "mjs",
     "export const zero = 0;\nconst rows = (b) => b.length + zero;\nexport { rows as solution };"},
    {"javascript_module_exports", "js", "module.exports = function (b) { return b.length; };"},
    {"javascript_module_exports_object", "cjs",
     "module.exports = { solution(b) { return b.length; } };"},
    {"javascript_bom_crlf_and_legacy_korean", "js",
     "\xEF\xBB\xBF// \xB8\xAE\xC4\xDA\r\nfunction solution(b) { return b.length; }\r\n"},

    {"kotlin_package_and_top_level_function", "kt",
     "\xEF\xBB\xBFpackage 풀이\r\nfun solution(b: Array<String>): Int = b.count()\r\nfun main() { "
     "TODO() }"},
});

class Shapes : public testing::TestWithParam<Shape> {};

TEST_P(Shapes, RunUnmodified) {
    const Program program = build_source(GetParam().extension, GetParam().source,
                                         {"solution", {{{Scalar::string, 1}}}});
    const Arguments board{std::vector<std::string>{"R..", "...", "...", "..G"}};
    Executor executor(program, test_builder().workspace());

    const Outcome cold = executor.run_cold({&board}, {});
    EXPECT_EQ(cold.value, 4) << cold.text << '\n' << cold.details << cold.output;
    const std::vector<Call> twice{{&board}, {&board}};
    EXPECT_THAT(executor.run_warm(twice, {}), testing::Each(testing::Field(&Outcome::value, 4)));
}

INSTANTIATE_TEST_SUITE_P(, Shapes, testing::ValuesIn(shapes), row_name);

}  // namespace
}  // namespace ricochet
