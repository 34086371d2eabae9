#pragma once

#include "problem/packages/kattis/kattis_metadata.h"

namespace ricochet {

/// What the files of its groups, and its own, say of how a test is run.
struct KattisTestSettings {
    std::vector<std::string> output_arguments;
    /// By the validator's name. The empty name is for all.
    std::map<std::string, std::vector<std::string>> input_arguments;
};

struct KattisTest {
    StoredCase stored;
    KattisTestSettings settings;
};

/// The samples, and then the secret tests. Throws InputError.
std::vector<KattisTest> read_kattis_tests(const PackageFiles& files,
                                          const KattisMetadata& metadata);

/// How the format's default output validator compares under these flags. Throws InputError.
AnswerRule default_validator_rule(std::span<const std::string> flags, const fs::path& package);

}  // namespace ricochet
