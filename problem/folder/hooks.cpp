#include "problem/folder/hooks.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/vectors.h"
#include "problem/folder/hook_adapters.h"
#include "value/notation.h"

namespace ricochet {
namespace {

/// The adapters come last, so that errors name the user's own lines.
SourceFile adapted(const SourceFile& hooks, std::string_view function) {
    return {hooks.name, fmt::format("{}\n\n{}\nsolution = ricochet_{}\n", hooks.text,
                                    embedded::hook_adapters_py, function)};
}

Value call_once(const ProblemProgram& program, const Arguments& arguments) {
    const Call call{&arguments};
    return std::move(program.values({&call, 1}).front());
}

}  // namespace

Hooks::Hooks(const std::optional<SourceFile>& file, Signature signature, const Limits& limits,
             Builder& builder)
    : signature_(std::move(signature)) {
    if (!file) return;
    const Type integer{Scalar::int64};
    const ProblemProgram lister(adapted(*file, "defined"),
                                {"solution", {{integer, "unused"}}, {Scalar::string, 1}}, limits,
                                builder);
    const Arguments unused{0};
    const Outcome listed = lister.run_cold({&unused}, limits.time);
    if (!listed.value) {
        throw HarnessError(located(describe_ending(listed, limits), listed.details,
                                   *language_of(file->name), file->name));
    }
    const std::vector<std::string> defined = listed.value->texts();
    if (defined.empty()) {
        throw InputError(file->name + ": defines none of `valid`, `generate` and `check`");
    }

    const auto add = [&](std::optional<ProblemProgram>& hook, std::string_view name,
                         std::vector<Parameter> parameters, Scalar result) {
        if (std::ranges::count(defined, name) == 0) return;
        hook.emplace(adapted(*file, name), Signature{"solution", std::move(parameters), {result}},
                     limits, builder);
    };
    add(valid_, "valid", signature_.parameters, Scalar::boolean);
    add(generate_, "generate", {{integer, "seed"}, {integer, "size"}}, Scalar::string);
    add(check_, "check",
        joined(signature_.parameters,
               {{signature_.result, "expected"}, {signature_.result, "actual"}}),
        Scalar::boolean);
}

std::vector<bool> Hooks::valid(Batch batch) const {
    std::vector<bool> accepted(batch.size(), true);
    if (!valid_) return accepted;
    for (std::size_t at = 0; const Value& value : valid_->values(batch))
        accepted[at++] = value.boolean();
    return accepted;
}

std::optional<Arguments> Hooks::generate(std::uint64_t seed, std::uint64_t size) const {
    if (!generate_) return std::nullopt;
    const Value text = call_once(
        *generate_, {static_cast<std::int64_t>(seed >> 1), static_cast<std::int64_t>(size)});
    try {
        return read_arguments(text.text(), signature_, "argument");
    } catch (const InputError& error) {
        throw HarnessError(fmt::format("{}: what `generate` returned does not fit `{}`: {}",
                                       generate_->source().name, to_string(signature_),
                                       error.what()));
    }
}

bool Hooks::check(const Arguments& arguments, const Value& expected, const Value& actual) const {
    return check_ && fits(actual, signature_.result) &&
           call_once(*check_, joined(arguments, {expected, actual})).boolean();
}

void Hooks::release() const {
    for (const auto* hook : {&valid_, &generate_, &check_}) {
        if (*hook) (*hook)->release();
    }
}

}  // namespace ricochet
