#pragma once

#include "problem/case.h"

namespace ricochet {

/// A case as a suite keeps it, in a fraction of its memory.
class PackedCase {
public:
    explicit PackedCase(Case whole);

    Case unpacked() const;
    /// Equal for cases with the same arguments and answer.
    std::uint64_t content_hash() const;

    Case outline;  ///< all but the arguments and the answer

private:
    std::string bytes_;  ///< the answer, and then each argument
};

std::vector<PackedCase> packed(std::vector<Case> cases);

}  // namespace ricochet
