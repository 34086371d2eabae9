#pragma once

#include "runner/languages/language.h"

// What C and C++ share. A submission becomes a shared library, which drivers/worker.c loads.

namespace ricochet {

/// One way to compile a source.
struct Dialect {
    std::string_view standard;
    std::string_view prelude;  ///< text to put before the source, besides the adapter
};

struct NativeLanguage {
    Toolchain (*locate)();
    std::string_view extension;
    std::string_view adapter;
    std::string_view epilogue;      ///< text to put after the source
    std::string_view string_array;  ///< the parameters that a string array becomes
    /// Tried in order until one compiles. The first has its prelude precompiled.
    std::span<const Dialect> dialects;
};

Toolchain locate_compiler(std::string_view name);

Program build_native(const NativeLanguage& language, const Source& source, Builder& builder);

}  // namespace ricochet
