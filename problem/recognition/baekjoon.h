#pragma once

#include <string>
#include <vector>

#include "problem/recognition/recognition.h"

namespace ricochet {

/// What is known of Baekjoon's problems. Their titles tell its numbers from those of other sites.
class BaekjoonTitles {
public:
    virtual ~BaekjoonTitles() = default;
    /// Empty if it is not known.
    virtual std::string title_of(const std::string& id) = 0;
    /// Those for whose title `title_key` gives this. The first call may read thousands of files.
    virtual std::vector<std::string> ids_titled(const std::string& key) = 0;
};

/// As `recognise`, and a program that is none of its problems' may be one for Baekjoon.
Recognition recognise(const fs::path& file, std::string_view source, const fs::path& root,
                      BaekjoonTitles& titles);

}  // namespace ricochet
