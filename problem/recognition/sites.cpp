#include "problem/recognition/sites.h"

#include "base/spelling.h"

namespace ricochet {
namespace {

bool is_baekjoon(std::string_view name) {
    return name.starts_with("백준") ||
           is_one_of(name, {"boj", "baekjoon", "backjoon", "beakjoon", "baekjun", "backjun",
                            "acmicpc", "solvedac"});
}

bool is_other_site(std::string_view name) {
    return is_one_of(name, {"swea",      "swexpert", "swexpertacademy", "leetcode",
                            "리트코드",  "codetree", "코드트리",        "codeforces",
                            "codeforce", "코드포스", "atcoder",         "앳코더",
                            "codeup",    "코드업",   "jungol",          "정올",
                            "softeer",   "소프티어", "goorm",           "goormlevel",
                            "구름레벨",  "codility", "hackerrank",      "inflearn",
                            "인프런",    "algospot", "알고스팟",        "codechef",
                            "cses",      "kattis",   "luogu",           "poj",
                            "spoj",      "uva",      "timus",           "koistudy",
                            "euler",     "lintcode", "beecrowd",        "hdu",
                            "aoj"});
}

}  // namespace

NamedSites sites_named(std::span<const NameWord> words) {
    NamedSites sites;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string& word = words[at].text;
        const std::string next = at + 1 < words.size() ? words[at + 1].text : "";
        sites.programmers |= word.starts_with("programmer") ||
                             is_one_of(word, {"프로그래머스", "pgs", "pgm", "prgms"});
        // A name may be written as two words: "BaekJoon", "Leet Code".
        sites.baekjoon |= is_baekjoon(word) || is_baekjoon(word + next);
        sites.other |= is_other_site(word) || is_other_site(word + next);
        sites.baekjoon_hub |= is_one_of(word, {"hub", "백준허브"});
        if (next.size() < 4 || words[at + 1].script != NameWord::Script::digits) continue;
        sites.bare_p |= word == "p";
        sites.programmers |= is_one_of(word, {"pg", "pro", "prg", "lesson", "lessons"});
        sites.baekjoon |= is_one_of(word, {"b", "bj", "bk"});
        sites.other |= is_one_of(word, {"cf", "lc", "sw", "jo", "jol"});
    }
    sites.baekjoon_hub &= sites.baekjoon;
    return sites;
}

}  // namespace ricochet
