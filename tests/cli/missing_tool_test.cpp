#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

TEST(MissingTool, IsSaidToBeTheProblemsIfTheFilesOwnLanguageIsThere) {
    const TestFolder folder;
    folder.write("12980.py", "def solution(n): return bin(n).count('1')");
    folder.write("12980.js", "function solution(n) { return 1; }");
    const std::string with_only_python =
        "mkdir -p bin && ln -sf $(python3 -c 'import sys; print(sys.executable)') bin/python3 && "
        "program=$(command -v ricochet) && XDG_CACHE_HOME=$PWD/cache PATH=$PWD/bin $program judge ";
    EXPECT_THAT(folder.shell(with_only_python + "12980.py").err,
                testing::ContainsRegex("^the problem's own code.*`g\\+\\+` is not on PATH"));
    EXPECT_THAT(folder.shell(with_only_python + "12980.js").err,
                testing::StartsWith("`node` is not on PATH"));
}

}  // namespace
}  // namespace ricochet
