// Debian 12 has no static archive of {fmt} 9, toml++ or Highway. For the portable program, this
// file compiles what their shared libraries would give.

#define TOML_HEADER_ONLY 0
#define TOML_IMPLEMENTATION

#include <fmt/format-inl.h>
#include <hwy/targets.h>
#include <toml++/toml.h>

namespace fmt::detail {

template char decimal_point_impl<char>(locale_ref);
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;

}  // namespace fmt::detail

// Highway's headers have all but its choice of an instruction set.
namespace hwy {

ChosenTarget& GetChosenTarget() {
    static ChosenTarget chosen;
    return chosen;
}

std::int64_t SupportedTargets() {
    std::int64_t targets = HWY_ENABLED_BASELINE;
    if (__builtin_cpu_supports("ssse3")) targets |= HWY_SSSE3;
    if (!__builtin_cpu_supports("aes") || !__builtin_cpu_supports("pclmul")) return targets;
    if (__builtin_cpu_supports("x86-64-v2")) targets |= HWY_SSE4;
    if (__builtin_cpu_supports("x86-64-v3")) targets |= HWY_AVX2;
    if (__builtin_cpu_supports("x86-64-v4")) targets |= HWY_AVX3;
    return targets;
}

}  // namespace hwy
