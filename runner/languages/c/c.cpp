#include <array>

#include "runner/embedded.h"
#include "runner/languages/native.h"

namespace ricochet {
namespace {

// The site's template includes these three, and people paste only the function.
constexpr std::array dialects{
    Dialect{"-std=gnu17", "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>"},
    Dialect{"-std=gnu17", ""},
};

Toolchain locate() {
    return locate_compiler("gcc");
}

Program build_c(const Source& source, Workshop& workshop) {
    return build_native({locate, "c", embedded::adapter_h, "", "const char*[], size_t", dialects},
                        source, workshop);
}

}  // namespace

extern const Language c_language{.name = "c",
                                 .extensions = ".c",
                                 .locate = locate,
                                 .build = build_c,
                                 .has_sanitizers = true,
                                 .example = "int solution(int n) { return n + 1; }"};

}  // namespace ricochet
