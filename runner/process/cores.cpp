#include "runner/process/cores.h"

#include "base/descriptor.h"

namespace ricochet {
namespace {

cpu_set_t affinity() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) throw_errno("list the cores");
    return allowed;
}

}  // namespace

std::vector<int> allowed_cores() {
    const cpu_set_t allowed = affinity();
    std::vector<int> cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &allowed)) cores.push_back(core);
    }
    return cores;
}

CoreBinding::CoreBinding(int core) : allowed_before_(affinity()) {
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(core, &only);
    if (sched_setaffinity(0, sizeof only, &only) != 0) throw_errno("choose a core");
}

CoreBinding::~CoreBinding() {
    sched_setaffinity(0, sizeof allowed_before_, &allowed_before_);
}

}  // namespace ricochet
