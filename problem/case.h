#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "runner/worker/call.h"
#include "value/signature.h"

namespace ricochet {

inline constexpr std::string_view example_family = "example";
/// The family of an input that has broken some solution.
inline constexpr std::string_view counterexample_family = "counterexample";
/// The family of a package's other tests, and that of what a generator program prints.
inline constexpr std::string_view stored_family = "stored";
inline constexpr std::string_view generator_family = "generator";
/// The family of an input that the user gave.
inline constexpr std::string_view given_family = "given";

/// Which cases a submission that is too slow for all of them leaves out first.
enum class Priority : std::uint8_t { small, medium, always };

/// What code, such as a hook, made an input from. Editing this and running the code again changes
/// the input and keeps its structure.
struct RecordedChoices {
    std::uint64_t size = 0;
    std::uint64_t seed = 0;
    /// Each number that the code drew. The seed gives those past the end. Nothing until they are
    /// needed.
    std::optional<Value::Integers> drawn;
};

struct Case {
    std::string id;  ///< `Problem::find` gives the case again; empty for a shrunk one
    Arguments arguments;
    Value expected;            ///< may be left for the oracle to fill in
    std::string_view family;   ///< in static storage
    std::uint64_t weight = 0;  ///< how large it is, in cells or items
    /// Reuse can hide a fault of this case, such as a stack overflow that compiled code avoids.
    bool cold = false;
    bool is_made_to_be_slow = false;  ///< for some data structure, such as a hash table
    /// If the case comes from listing all of a size: that size, and how many cases it has.
    std::string enumerated_size;
    std::uint64_t enumerated = 0;
    /// Why the reference has no answer. A run that gets this far ends without a verdict.
    Message reference_fault;
    Priority priority = Priority::small;
    std::uint64_t position = 0;                      ///< among the cases from which it was taken
    std::shared_ptr<const RecordedChoices> choices;  ///< null unless code made it

    Call call() const { return {&arguments, &expected}; }
    bool is_answered() const { return !expected.is(Value::Kind::nothing); }
};

/// Whether neither the problem's author nor the user gave this input.
bool is_of_our_making(const Case& test_case);

/// An unanswered case that weighs as many items as it has.
Case case_of(Arguments arguments, std::string_view family, std::string id = {});

std::vector<Call> calls_of(std::span<const Case> cases);

/// Cases by position, made on demand and from any thread. A position may hold none.
struct Cases {
    std::uint64_t count = 0;
    std::function<std::optional<Case>(std::uint64_t position)> at;
};

Cases listed(std::vector<Case> cases);
Cases concatenated(Cases first, Cases second);
/// For cases that are cheap only when many are made at once. `make` gives those from `begin` to
/// before `end`.
using MakeCases =
    std::function<std::vector<std::optional<Case>>(std::uint64_t begin, std::uint64_t end)>;
Cases in_chunks(std::uint64_t count, std::uint64_t chunk, MakeCases make);
/// Adds those that are there.
void append_made(std::vector<Case>& list, std::vector<std::optional<Case>> made);

/// The arguments on one line, each cut short: `n = 3, wires = [[1, 2], …]`.
std::string brief_input(const Arguments& arguments, const Signature& signature);

}  // namespace ricochet
