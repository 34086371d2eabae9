#pragma once

#include <cstdint>
#include <string_view>

namespace ricochet {

/// FNV-1a, to pin what must stay the same on every machine and in every release.
struct Digest {
    std::uint64_t value = 0xcbf29ce484222325;

    void add(std::string_view text) {
        for (const unsigned char byte : text) value = (value ^ byte) * 0x100000001b3;
    }
};

}  // namespace ricochet
