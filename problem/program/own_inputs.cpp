#include "problem/program/own_inputs.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "base/interrupt.h"
#include "base/messages/packages.h"
#include "base/text.h"
#include "problem/folder/case_source.h"
#include "value/input_format/input_format.h"
#include "value/notation.h"

namespace ricochet {
namespace {

bool is_short(const StoredCase& stored) {
    constexpr std::uintmax_t longest = 64 << 10;
    const auto* file = std::get_if<fs::path>(&stored.input);
    std::error_code no_size;
    return file != nullptr && (fs::file_size(*file, no_size) <= longest || no_size) &&
           (stored.answer.empty() || fs::file_size(stored.answer, no_size) <= longest);
}

const StoredCase* stored_case_named(const ProblemDefinition& definition, std::string_view id) {
    const auto found = std::ranges::find(definition.stored_cases, id, &StoredCase::name);
    return found == definition.stored_cases.end() ? nullptr : &*found;
}

/// A damaged file is the problem's fault, and no mistake of the user.
Arguments read_stored(const fs::path& file) {
    try {
        return InputFormat().read(read_file(file, max_input_bytes + 1), file.string());
    } catch (const InputError& error) {
        throw HarnessError(error.message);
    }
}

/// From an id such as "generator-s7-0", which may have a prefix.
std::optional<std::uint64_t> seed_in(std::string_view id) {
    constexpr std::string_view mark = "generator-s";
    if (!contains(id, mark)) return std::nullopt;
    id.remove_prefix(id.find(mark) + mark.size());
    return parse_number<std::uint64_t>(take_until(id, '-'));
}

}  // namespace

OwnInputs::OwnInputs(const ProblemDefinition& definition, Builder& builder)
    : definition_(definition), builder_(builder) {
    for (const SourceFile& file : definition.generators)
        generators_.emplace_back(file, own_limits(definition), builder);
}

Arguments OwnInputs::made_by(const ToolCall& call) const {
    const std::string key = digest({"input", call.file.text, digest_of(call.file.companions),
                                    fmt::format("{}", call.arguments)});
    if (std::optional<std::string> kept = builder_.find_blob(key)) return {*std::move(kept)};
    const auto& maker = makers_.get(call.file.name, [&] {
        Limits limits = own_limits(definition_);
        limits.time = std::max(limits.time, compiler_limits.time);
        limits.output = max_input_bytes;
        return std::make_unique<const Generator>(call.file, limits, builder_);
    });
    Arguments made = maker->input_for(call.arguments);
    builder_.keep_blob(key, made.front().text());
    return made;
}

Case OwnInputs::load(const StoredCase& stored) const {
    const auto* file = std::get_if<fs::path>(&stored.input);
    Case made =
        case_of(file != nullptr ? read_stored(*file) : made_by(std::get<ToolCall>(stored.input)),
                stored.is_example ? example_family : stored_family, stored.name);
    if (!stored.answer.empty()) made.expected = std::move(read_stored(stored.answer).front());
    made.priority = Priority::always;
    return made;
}

std::vector<Case> OwnInputs::short_cases() const {
    std::vector<Case> cases = example_cases(definition_);
    for (const bool is_example : {true, false}) {
        for (const StoredCase& stored : definition_.stored_cases) {
            if (stored.is_example == is_example && is_short(stored)) cases.push_back(load(stored));
        }
    }
    return cases;
}

Cases OwnInputs::long_cases() const {
    std::vector<const StoredCase*> others;
    for (const StoredCase& stored : definition_.stored_cases) {
        if (!is_short(stored)) others.push_back(&stored);
    }
    return {others.size(),
            [this, others](std::uint64_t position) { return load(*others[position]); }};
}

Case OwnInputs::generated(std::uint64_t seed) const {
    return case_of(generators_[seed % generators_.size()].input_for({std::to_string(seed)}),
                   generator_family, fmt::format("{}-s{}-0", generator_family, seed));
}

std::vector<Case> OwnInputs::first_generated(std::uint64_t most_cases,
                                             std::uint64_t most_bytes) const {
    std::vector<Case> cases;
    for (std::uint64_t bytes = 0;
         has_generator() && cases.size() < most_cases && bytes < most_bytes;) {
        throw_if_interrupted();
        bytes += cases.emplace_back(generated(cases.size() + 1)).weight;
    }
    return cases;
}

std::optional<Case> OwnInputs::find(std::string_view id) const {
    if (const StoredCase* stored = stored_case_named(definition_, id)) return load(*stored);
    const std::optional<std::uint64_t> seed = seed_in(id);
    return seed && has_generator() ? std::optional(generated(*seed)) : std::nullopt;
}

bool OwnInputs::has_stored_answer(const Case& test_case) const {
    const StoredCase* stored = stored_case_named(definition_, test_case.id);
    return stored != nullptr && !stored->answer.empty();
}

Message OwnInputs::origin_of(const Case& test_case) const {
    if (test_case.family == example_family) return msg::from_example(test_case.id);
    if (test_case.family == stored_family) return msg::from_stored_case(test_case.id);
    const std::optional<std::uint64_t> seed = seed_in(test_case.id);
    if (test_case.family != generator_family || !seed) return {};
    const fs::path file = definition_.generators[*seed % generators_.size()].name;
    return msg::from_generator(file.filename().string(), *seed);
}

}  // namespace ricochet
