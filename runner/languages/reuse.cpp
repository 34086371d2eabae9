#include "runner/languages/reuse.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace ricochet {
namespace {

/// A match in a comment or in a name of the user's own only costs time.
struct ColdHabit {
    std::string_view languages;
    const char* pattern;
};

constexpr auto cold_habits = std::to_array<ColdHabit>({
    {"c cpp", R"(\b(?:j?thread|async|pthread_create|thrd_create|fork)\b)"},
    {"c cpp",
     R"(\b(?:signal|sigaction|alarm|setitimer|setrlimit|fesetround|initstate|on_exit) *\()"},
    {"c cpp", R"(\b(?:_*asm_*|syscall|s?brk|__libc_start_main|set_terminate|at_quick_exit)\b)"},
    {"c cpp", R"(\bwc(?:in|out)\b|locale::global|\b(?:con|de)structor *\()"},
    {"java kotlin", R"(FileDescriptor|dev/std|getRuntime|setPropert|getProperties|clearProperty)"},
    {"java kotlin", R"(\bsetDefault|setDaemon|isDaemon|Executor|\bTimer\b)"},
    {"python", R"(\b(?:atexit|signal|resource|multiprocessing|concurrent|daemon|_thread)\b)"},
    {"python", R"(\b(?:fileinput|ctypes|settrace|setprofile|unittest|logging)\b)"},
    {"javascript", R"(\bset(?:Timeout|Interval|Immediate)\b|\bprocess\.(?:on|once|exitCode)\b)"},
    {"javascript",
     R"(\b(?:readFile|openSync|writeSync|writeFile\w*|create(?:Read|Write)Stream)\b)"},
    {"javascript", R"(\bfs[./]promises|\.promises\b|worker_threads|child_process|\bimport *\()"},
    {"javascript", R"(\bstdout\.end\b|\bfs\.(?:read|write|open)\(|\btimers\b)"},
});

}  // namespace

bool is_reusable(const Language& language, std::string_view source) {
    const std::string text(source);
    return std::ranges::none_of(cold_habits, [&](const ColdHabit& habit) {
        return std::ranges::count(split(habit.languages, ' '), language.name) > 0 &&
               RE2::PartialMatch(text, habit.pattern);
    });
}

}  // namespace ricochet
