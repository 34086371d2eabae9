#pragma once

#include "runner/languages/language.h"
#include "runner/worker/executor.h"
#include "tests/support/program.h"

namespace ricochet {

/// The builder of tests that use the runner as a library. It shares their build cache.
inline Builder& test_builder() {
    static const Workspace workspace;
    static Builder builder(workspace, binary_folder / "test-cache/ricochet");
    return builder;
}

inline Program build_source(const std::string& extension, std::string_view source,
                            const Signature& signature) {
    return build(*language_of("a." + extension), {source, signature}, test_builder());
}

/// Names a parameterised test after its row.
inline constexpr auto row_name = [](const auto& info) { return std::string(info.param.name); };

}  // namespace ricochet
