// Scripts rely on the boards that a seed gives. These digests are of the first release's output.

#include <gtest/gtest.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

TEST(ReleasedStream, GenPrintsTheSameBoardsForASeed) {
    const std::vector<std::pair<std::string, std::string>> released{
        {"--count 3000", "47385ca91b47f702"},
        {"--seed 7 --count 3000", "51f82bb3b9d8067f"},
        {"--seed 18446744073709551615 --size 9x14 --count 200", "79c377e6ebfdfd32"},
        {"--family far --seed 2 --count 300", "47b6933abd1db183"},
        {"--family deep --seed 3 --count 40", "0358c78a4732de8a"},
        {"--family wide-levels --size 20x20 --count 5", "a791df347f1a4bd7"},
        {"--family exhaustive --size 3x3", "7d10a87cc9a814f1"},
    };
    for (const auto& [options, digest] : released) {
        const Transcript run = TestFolder().shell("ricochet gen " + options + " | sha256sum");
        EXPECT_EQ(run.out.substr(0, digest.size()), digest) << options;
    }
}

}  // namespace
}  // namespace ricochet
