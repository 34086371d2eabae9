#pragma once

#include "problem/folder/case_source.h"
#include "problem/input_source.h"
#include "problem/oracle.h"

namespace ricochet {

/// Mutation starts at this position, with the cases before it as the first parents.
inline constexpr std::uint64_t first_mutated_position = 2000;

/// The endless cases that `stress` runs: drawn by the source, and mutated from the stream's first
/// cases. Throws InputError for a bad family or size.
Cases make_folder_stream(const Stream& stream, const CaseSource& source, const Oracle& oracle);

}  // namespace ricochet
