#pragma once

#include <span>
#include <string>
#include <vector>

#include "value/signature.h"

namespace ricochet {

/// What a statement's story calls each parameter, as in "상자들의 무게가 담긴 배열 weights".
/// Older statements use only those words in their limits.
class Story {
public:
    Story() = default;
    /// The signature outlives this object.
    Story(std::span<const std::string> lines, const Signature& signature);

    /// A Korean phrase in the parameters' names: "weights의 길이" for "상자의 수".
    /// Empty unless exactly one parameter is described by all of its words.
    std::string in_names(const std::string& phrase) const;

private:
    struct Description {
        const Parameter* parameter;
        std::vector<std::string> words;
    };

    std::vector<Description> descriptions_;
};

}  // namespace ricochet
