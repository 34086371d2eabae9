// Each of these returns 1 on fresh state, and something else if an earlier case left a trace.

#include <gmock/gmock.h>

#include "tests/support/builder.h"

namespace ricochet {
namespace {

struct Stateful {
    const char* name;
    const char* extension;
    const char* source;
};

constexpr auto programs = std::to_array<Stateful>({
    {"c_global_and_static_local", "c",
     "int calls;\nint solution(int n) { static int one = 1; return ++calls * one++; }"},
    {"cpp_global_container_filled_later", "cpp",
     "std::vector<int> seen;\nint solution(int n) { seen.push_back(n); return seen.size(); }"},
    {"cpp_global_container_filled_at_load", "cpp",
     "std::vector<int> seen(9);\nint solution(int n) { return ++seen[3]; }"},
    {"cpp_pointer_from_malloc_at_load", "cpp",
     "int* seen = (int*)calloc(9, 4);\nint solution(int n) { return ++seen[3]; }"},
    {"cpp_static_local_object", "cpp",
     "inline auto& table() { static std::map<int, int> t; return t; }\nint solution(int n) { "
     "return ++table()[0]; }"},
    {"cpp_large_global", "cpp",
     "int seen[1 << 24];\nint solution(int n) { return ++seen[1 << 23]; }"},
    {"cpp_thread_local", "cpp", "thread_local int calls;\nint solution(int n) { return ++calls; }"},

    {"java_fields", "java",
     "class Solution { static int calls; int mine; static final int[][] seen = new int[2][2];\n"
     "int solution(int n) { return ++calls * ++mine * ++seen[1][1]; } }"},
    {"java_collections_and_objects", "java",
     "import java.util.*;\nclass Solution { static class Box { int n; } enum Way { UP; int n; }\n"
     "static final List<Box> boxes = List.of(new Box()); static Queue<int[]> queue = new "
     "LinkedList<>();\n"
     "static Map<Integer, int[]> map = new HashMap<>(Map.of(0, new int[1])); static StringBuilder "
     "log = new StringBuilder();\n"
     "int solution(int n) { queue.add(null); map.put(map.size(), null);\n"
     "return ++boxes.get(0).n * ++Way.UP.n * queue.size() * (map.size() - 1) * ++map.get(0)[0] * "
     "log.append('x').length(); } }"},
    {"java_opaque_library_object", "java",
     "class Solution { static final java.util.BitSet seen = new java.util.BitSet();\n"
     "int solution(int n) { seen.set(seen.length()); return seen.length(); } }"},
    {"java_unused_class_that_cannot_load", "java",
     "class Broken { static int n = 1 / Integer.parseInt(\"0\"); }\n"
     "class Solution { static int calls; int solution(int n) { return ++calls; } }"},

    {"python_global_and_default_argument", "py",
     "calls = []\ndef solution(n, mine=[]):\n    calls.append(n)\n    mine.append(n)\n    return "
     "len(calls) * len(mine)"},
    {"python_recursion_limit", "py",
     "import sys\ndef solution(n):\n    old = sys.getrecursionlimit()\n    "
     "sys.setrecursionlimit(10**6)\n    return old // 1000"},
    {"python_attributes_of_modules", "py",
     "import builtins, math\ndef solution(n):\n    math.pi += 1\n"
     "    builtins.calls = getattr(builtins, 'calls', 0) + 1\n    return builtins.calls * "
     "int(math.pi - 3)"},
    {"python_closed_streams", "py",
     "import os, sys\ndef solution(n):\n    print(n, flush=True)\n    sys.stdout.close()\n    "
     "os.close(1)\n    return 1"},

    {"javascript_top_level_and_leaked_globals", "js",
     "let calls = 0;\nfunction solution(n) { leaked = (globalThis.leaked ?? 0) + 1; return ++calls "
     "* leaked; }"},
    {"javascript_prototypes", "js",
     "function solution(n) { Array.prototype.calls = ([].calls ?? 0) + 1;\n"
     "const one = Math.abs(-1) * 'x'.repeat(1).length; Math.abs = () => 9; String.prototype.repeat "
     "= () => '';\n"
     "return [].calls * one; }"},
    {"javascript_closed_stdout", "js",
     "function solution(n) { console.log(n); require('fs').closeSync(1); return 1; }"},
});

class FreshState : public testing::TestWithParam<Stateful> {};

TEST_P(FreshState, HoldsForEveryCaseOfOneProcess) {
    const Program program =
        build_source(GetParam().extension, GetParam().source, {"solution", {{{Scalar::int32}}}});
    Executor executor(program, test_builder().workspace());
    const Arguments zero{0};
    const Call only{&zero};
    for (std::uint64_t age = 1; age <= 4; ++age) {
        const Outcome outcome = executor.run_warm({&only, 1}, {}).front();
        EXPECT_EQ(outcome.value, 1) << "case " << age << ": " << outcome.text;
        EXPECT_EQ(executor.age(), age);
    }
}

INSTANTIATE_TEST_SUITE_P(, FreshState, testing::ValuesIn(programs), row_name);

}  // namespace
}  // namespace ricochet
