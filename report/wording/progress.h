#pragma once

#include <optional>
#include <string>

#include "base/clock.h"

namespace ricochet {

/// "0:42 left"
std::string format_time_left(Seconds left);

/// "[#####---------------] 0:42 left", for a share from 0 to 1.
std::string progress_bar(double share, std::optional<Seconds> left);

/// If the rest goes at the same pace. Nothing before any share is done.
std::optional<Seconds> time_left(double share, Seconds elapsed);

}  // namespace ricochet
