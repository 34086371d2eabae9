// A submission controls every byte of its replies and of its last words.

#include <cstdint>
#include <cstdlib>

#include "runner/languages/language.h"
#include "runner/worker/crash.h"
#include "runner/worker/protocol.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ricochet;
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const auto check = [](const Outcome& outcome) {
        const std::string line =
            located(outcome.text, outcome.details, *languages().front(), "a.c");
        if (line.size() > 1000 + outcome.details.size() || line.find('\n') != std::string::npos)
            std::abort();
        if (outcome.value && outcome.ending != Ending::returned) std::abort();
    };
    for (std::string_view rest = input; const auto reply = take_reply(rest);) check(*reply);
    check(diagnose_crash({.code = 1}, input));
    return 0;
}
