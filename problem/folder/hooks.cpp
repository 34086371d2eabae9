#include "problem/folder/hooks.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/messages/problem.h"
#include "base/text.h"
#include "base/vectors.h"
#include "problem/folder/hook_adapters.h"
#include "value/input_format/input_format.h"
#include "value/json.h"
#include "value/notation.h"

namespace ricochet {
namespace {

/// The adapters come last and under a name of their own, so that errors name only the user's lines.
SourceFile adapted(const SourceFile& hooks, std::string_view function) {
    return {hooks.name,
            fmt::format(
                "{}\n\nexec(compile(r'''{}''', '<adapters>', 'exec'))\nsolution = ricochet_{}\n",
                hooks.text, embedded::hook_adapters_py, function)};
}

std::vector<std::string> defined_hooks(const SourceFile& file, const Signature& signature,
                                       const Limits& limits, Builder& builder) {
    const ProblemProgram lister(
        adapted(file, "defined"),
        {"solution", {{{Scalar::int64}, "parameters"}}, {Scalar::string, 1}}, limits, builder);
    const Arguments parameters{std::ssize(signature.parameters)};
    const Outcome listed = lister.run_cold({&parameters}, limits.time);
    if (listed.value) return listed.value->texts();
    throw HarnessError(with_place(describe_ending(listed, limits), listed.details,
                                  *language_of(file.name), file.name));
}

Value call_once(const ProblemProgram& program, const Arguments& arguments) {
    const Call call{&arguments};
    return std::move(program.values({&call, 1}).front());
}

}  // namespace

const Hooks::Programs& Hooks::programs() const {
    // Every case comes this way, so the lock is taken only until they are loaded.
    if (!is_loaded_) {
        const std::scoped_lock lock(mutex_);
        if (!is_loaded_ &&
            (definition_->hooks || definition_->checker || !definition_->validators.empty()))
            load();
        is_loaded_ = true;
    }
    return programs_;
}

void Hooks::load() const {
    const Limits limits = own_limits(*definition_);
    Builder& builder = builder_();
    const Type integer{Scalar::int64};
    const auto add = [&](std::optional<ProblemProgram>& hook, const SourceFile& file,
                         std::string_view name, std::vector<Parameter> parameters, Scalar result) {
        hook.emplace(adapted(file, name), Signature{"solution", std::move(parameters), {result}},
                     limits, builder);
    };
    const auto add_check = [&](const SourceFile& file) {
        add(programs_.check, file, "check",
            joined(signature_.parameters,
                   {{signature_.result, "expected"}, {signature_.result, "actual"}}),
            Scalar::boolean);
    };
    if (const std::optional<SourceFile>& file = definition_->hooks) {
        const std::vector<std::string> defined = defined_hooks(*file, signature_, limits, builder);
        if (defined.empty())
            throw InputError(file->name + ": defines none of `valid`, `generate` and `check`");
        for (const std::string& name : defined) {
            if (name == "valid")
                add(programs_.valid, *file, name, signature_.parameters, Scalar::boolean);
            if (name == "generate")
                add(programs_.generate, *file, name,
                    {{integer, "seed"},
                     {integer, "size"},
                     {{Scalar::boolean}, "records"},
                     {{Scalar::int64, 1}, "given"}},
                    Scalar::string);
            if (name == "check") add_check(*file);
        }
    }
    for (const ToolCall& validator : definition_->validators)
        programs_.validators.emplace_back(validator, limits, builder);
    if (const auto& file = definition_->checker; file && signature_.is_program()) {
        programs_.checker.emplace(*definition_, builder);
    } else if (file) {
        if (std::ranges::count(defined_hooks(*file, signature_, limits, builder), "check") == 0)
            throw InputError(file->name + ": defines no `check(arguments, expected, actual)`");
        add_check(*file);
    }
}

std::vector<bool> Hooks::valid(Batch batch) const {
    std::vector<bool> accepted(batch.size(), true);
    const std::optional<ProblemProgram>& hook = programs().valid;
    for (std::size_t at = 0; const Value& value : hook ? hook->values(batch) : std::vector<Value>())
        accepted[at++] = value.boolean();
    if (programs().validators.empty()) return accepted;
    std::vector<Arguments> texts;
    texts.reserve(batch.size());
    for (const Call& call : batch)
        texts.push_back({signature_.input_format->write(*call.arguments)});
    for (const Validator& validator : programs().validators) {
        for (std::size_t at = 0; const bool is_valid : validator.accepts(texts)) {
            if (!is_valid) accepted[at] = false;
            ++at;
        }
    }
    return accepted;
}

std::optional<Case> Hooks::generate(RecordedChoices choices) const {
    const std::optional<ProblemProgram>& hook = programs().generate;
    if (!hook) return std::nullopt;
    const Value returned =
        call_once(*hook, {static_cast<std::int64_t>(choices.seed >> 1),
                          static_cast<std::int64_t>(choices.size), choices.drawn.has_value(),
                          choices.drawn.value_or(Value::Integers{})});
    std::string_view text = returned.text();
    if (text.empty()) return std::nullopt;
    const Value drawn = read_json(take_until(text, '\n')).value_or(Value());
    if (choices.drawn) choices.drawn.emplace(drawn.integers().begin(), drawn.integers().end());
    try {
        Case made = case_of(read_arguments(text, signature_, "argument"), hook_family);
        made.choices = std::make_shared<const RecordedChoices>(std::move(choices));
        return made;
    } catch (const InputError& error) {
        throw HarnessError(
            msg::generated_misfit(hook->source().name, to_string(signature_), error.what()));
    }
}

bool Hooks::check(const Case& test_case, const Value& actual) const {
    if (const std::optional<Checker>& checker = programs().checker)
        return checker->accepts(signature_.input_format->write(test_case.arguments), actual.text(),
                                test_case.expected.text());
    const std::optional<ProblemProgram>& hook = programs().check;
    if (!hook || !fits(actual, signature_.result)) return false;
    const Arguments asked = joined(test_case.arguments, {test_case.expected, actual});
    if (call_once(*hook, asked).boolean()) return true;
    // A rejection accuses someone, so the hook must repeat it, and must take the reference's
    // answer.
    constexpr std::uint64_t heaviest_asked_often = 1000;
    const Arguments own = joined(test_case.arguments, {test_case.expected, test_case.expected});
    std::vector<Call> calls;
    for (int round = test_case.weight <= heaviest_asked_often ? 10 : 1; round > 0; --round)
        calls.insert(calls.end(), {{&asked}, {&own}});
    for (std::size_t at = 0; const Value& accepted : hook->values(calls)) {
        const bool is_own = calls[at++].arguments == &own;
        if (accepted.boolean() == is_own) continue;
        const auto fault = is_own ? msg::check_rejects_reference : msg::check_answers_by_chance;
        throw HarnessError(msg::with_input(fault(hook->source().name),
                                           brief_input(test_case.arguments, signature_)));
    }
    return false;
}

void Hooks::release() const {
    if (!is_loaded_) return;
    for (const auto* hook : {&programs_.valid, &programs_.generate, &programs_.check}) {
        if (*hook) (*hook)->release();
    }
    for (const Validator& validator : programs_.validators) validator.release();
}

}  // namespace ricochet
