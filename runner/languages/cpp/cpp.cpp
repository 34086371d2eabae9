#include <array>

#include "runner/languages/drivers.h"
#include "runner/languages/native/native.h"

namespace ricochet {
namespace {

constexpr std::string_view whole_library = "#include <bits/stdc++.h>";

// The whole library supplies a header that the source left out and the site's compiler happened
// to include. It also takes names: `visit` is free only without it, or before C++17.
constexpr std::array cpp_dialects{
    Dialect{"-std=gnu++20", whole_library},
    Dialect{"-std=gnu++17", ""},
    Dialect{"-std=gnu++14", whole_library},
    Dialect{"-std=gnu++20", ""},
};

// After sync_with_stdio(false), cout has a buffer of its own. The adapter cannot just include
// <iostream> for it, as that takes names.
constexpr std::string_view flush_streams = R"(#ifdef _GLIBCXX_IOSTREAM
#define RICOCHET_FLUSH() std::cout.flush()
#else
#define RICOCHET_FLUSH()
#endif)";

Toolchain locate_gxx() {
    return locate_compiler("g++");
}

Program build_cpp(const Source& source, Builder& builder) {
    return build_native(
        {locate_gxx, "cpp", embedded::adapter_hpp, flush_streams, "vector<string>", cpp_dialects},
        source, builder);
}

}  // namespace

extern const Language cpp_language{.name = "cpp",
                                   .extensions = ".cpp .cc .cxx .c++",
                                   .locate = locate_gxx,
                                   .build = build_cpp,
                                   .has_sanitizers = true,
                                   .example = "int solution(int n) { return n + 1; }"};

}  // namespace ricochet
