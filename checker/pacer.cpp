#include "checker/pacer.h"

namespace ricochet {

bool Pacer::admits(std::uint64_t position, Seconds spent) {
    if (spent <= half_) {
        last_unpaced_ = position;
        return true;
    }
    const auto start = static_cast<double>(last_unpaced_);
    const double progress =
        (static_cast<double>(position) - start) / (static_cast<double>(cases_) - start);
    if (spent - half_ <= half_ * progress) return true;
    has_thinned_ = true;
    return false;
}

}  // namespace ricochet
