#include "bench/gate_pair.h"

#include "base/threads.h"
#include "runner/process/cores.h"

namespace ricochet {
namespace {

/// Runs the first (0) or the second (1) program of the pair.
void run_half(const Pair& pair, int half, PairTimes& times) {
    if ((half == 0) == pair.candidate_first) {
        times.candidate = pair.candidate.measure(pair.names, pair.min_time);
    } else {
        times.baseline = pair.baseline.measure(pair.names, pair.min_time);
    }
}

}  // namespace

PairTimes Pair::in_turns() const {
    PairTimes times;
    for (const int half : {0, 1}) run_half(*this, half, times);
    return times;
}

PairTimes Pair::on_one_core(int core) const {
    const CoreBinding binding(core);
    PairTimes times;
    std::atomic<bool> failed = false;
    run_together(2, failed, [&](int half) { run_half(*this, half, times); });
    return times;
}

}  // namespace ricochet
