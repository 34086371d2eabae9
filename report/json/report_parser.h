#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string_view>
#include <vector>

#include "value/value.h"

namespace ricochet {

/// Takes one item of `submissions`. In its failure, each argument, `expected` and `returned` is an
/// index into `values`, or `false` where the JSON was no value.
using SubmissionHandler =
    std::function<void(const nlohmann::json& submission, std::vector<Value>& values)>;

/// Parses a report without ever holding all of it as a tree, which is many times the size of the
/// text. Returns the document with `submissions` emptied. Throws as `nlohmann::json::parse` does.
nlohmann::json parse_by_submission(std::string_view text, const SubmissionHandler& handle);

}  // namespace ricochet
