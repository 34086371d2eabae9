#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "checker/slowest/program_meter.h"
#include "runner/profile/profile.h"

namespace ricochet {

/// A much smaller case that passes the time limit in a new process too, if time is exponential.
/// The search takes at most `budget`; confirming its result takes a time limit.
std::optional<Finding> shrink_time_limit(const Runnable& runnable, const Finding& failure,
                                         Seconds budget);

/// Notes on the hottest lines of `source`, and on printing if that took most of the time.
std::vector<Message> describe_profile(const Profile& profile, std::string_view file,
                                      std::string_view source);

}  // namespace ricochet
