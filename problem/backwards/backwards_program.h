#pragma once

#include <optional>

#include "problem/definition/definition.h"
#include "runner/build/builder.h"
#include "runner/build/program.h"

namespace ricochet {

/// A testlib validator, compiled against driver/stand_in.hpp and linked with driver/main.cpp, which
/// says how to speak to it. Nothing for any other validator, and for one that calls more of testlib
/// than the stand-in has.
std::optional<Program> build_backwards(const SourceFile& validator, Builder& builder);

}  // namespace ricochet
