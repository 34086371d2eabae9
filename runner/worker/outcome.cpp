#include "runner/worker/outcome.h"

#include <fmt/format.h>

namespace ricochet {

std::string describe_ending(const Outcome& outcome, const Limits& limits) {
    if (outcome.ending == Ending::time_limit) {
        return fmt::format("no answer within {:g} s", limits.time.count());
    }
    if (outcome.ending == Ending::output_limit) {
        return fmt::format("printed over {} MiB in one case (--output-limit)",
                           limits.output / mebibyte);
    }
    if (outcome.ending == Ending::memory_limit && outcome.text.empty()) {
        return fmt::format("needs over {} MiB of memory (--memory-limit)",
                           limits.memory / mebibyte);
    }
    return outcome.text;
}

}  // namespace ricochet
