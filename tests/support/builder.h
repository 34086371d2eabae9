#pragma once

#include "runner/executor.h"
#include "runner/language.h"

namespace ricochet {

/// The workshop of tests that use the runner as a library. It shares their build cache.
inline Workshop& test_workshop() {
    static Workshop workshop({.cache = RICOCHET_BINARY_DIR "/test-cache/ricochet"});
    return workshop;
}

inline Program build_source(const std::string& extension, std::string_view source,
                            const Signature& signature) {
    return build(*language_of("a." + extension), {source, signature}, test_workshop());
}

/// Names a parameterised test after its row.
inline constexpr auto row_name = [](const auto& info) { return std::string(info.param.name); };

}  // namespace ricochet
