#pragma once

#include <span>

#include "problem/recognition/words.h"

namespace ricochet {

/// The judges' sites that one name of a file or a folder speaks of.
struct NamedSites {
    bool programmers = false;
    bool baekjoon = false;
    bool other = false;
    /// BaekjoonHub is a tool that saves the solutions of several sites.
    bool baekjoon_hub = false;
    /// `p1260` is short for Programmers, but also for "problem".
    bool bare_p = false;
};

NamedSites sites_named(std::span<const NameWord> words);

}  // namespace ricochet
