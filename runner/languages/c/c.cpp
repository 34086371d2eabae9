#include <array>

#include "runner/languages/drivers.h"
#include "runner/languages/native/native.h"

namespace ricochet {
namespace {

// The site's template includes these three, and people paste only the function.
constexpr std::array c_dialects{
    Dialect{"-std=gnu17", "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>"},
    Dialect{"-std=gnu17", ""},
};

Toolchain locate_gcc() {
    return locate_compiler("gcc");
}

Program build_c(const Source& source, Builder& builder) {
    return build_native(
        {locate_gcc, "c", embedded::adapter_h, "", "const char*[], size_t", c_dialects}, source,
        builder);
}

}  // namespace

extern const Language c_language{.name = "c",
                                 .extensions = ".c",
                                 .locate = locate_gcc,
                                 .build = build_c,
                                 .has_sanitizers = true,
                                 .example = "int solution(int n) { return n + 1; }"};

}  // namespace ricochet
