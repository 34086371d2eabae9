#pragma once

#include "problem/packages/kattis/kattis_metadata.h"

namespace ricochet {

/// A program of a Kattis package, which is one file or a folder of them. Nothing if its sources are
/// not all in one supported language. Its scripts `build` and `run` are never used.
std::optional<SourceFile> read_kattis_program(const PackageFiles& files,
                                              const KattisMetadata& metadata, const fs::path& name);

}  // namespace ricochet
