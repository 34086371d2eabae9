#include <fmt/format.h>

#include "base/errors.h"
#include "base/interrupt.h"
#include "base/messages/machine.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "report/wording/terminal.h"
#include "runner/languages/language.h"
#include "runner/process/machine.h"
#include "runner/worker/executor.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

void say(std::string_view subject, std::string_view state, Tone tone, std::string_view detail) {
    print(fmt::format("{:<12}{}{}\n", subject,
                      paint(fmt::format("{:<9}", state), tone, stdout_style()), printable(detail)));
}

/// Throws HarnessError unless a confined process can read its own file and not another.
void try_sandbox() {
    const Workspace workspace;
    const SharedFolder inside = workspace.new_folder();
    const SharedFolder outside = workspace.new_folder();
    const auto can_read = [&](const fs::path& file) {
        write_file(file, "canary");
        return run_to_end(workspace.confined({"/bin/cat", file}, {.writable = inside->path()}), {})
            .succeeded();
    };
    if (!can_read(inside->path() / "canary") || can_read(outside->path() / "canary")) {
        throw HarnessError(
            fmt::format("Landlock does not act as it should: {}", msg::sandbox_advice().english()));
    }
}

void require_answer(const Outcome& outcome, std::string_view where) {
    if (outcome.value == 42 || outcome.value == Value(std::string("42\n"))) return;
    throw HarnessError(fmt::format("a trial program fails{}: {} {}", where, outcome.text.english(),
                                   abridged(outcome.output, 200)));
}

/// Throws HarnessError unless the language's example builds and answers, cold and warm.
void try_language(const Language& language, Builder& builder, bool sanitize) {
    // A name of its own, so that the compiler really runs and the cache does not answer.
    const std::string name = fmt::format("doctor{}", Clock::now().time_since_epoch().count());
    const Signature signature =
        language.takes_functions
            ? Signature{name, {{{Scalar::int32}, "n"}}}
            : program_signature(std::make_shared<const InputFormat>("n", Origin{name}));
    try {
        const std::string source = language.takes_functions
                                       ? replaced(language.example, "solution", name)
                                       : fmt::format("{} // {}", language.example, name);
        const Program program =
            build(language, {source, signature, {}, sanitize ? Checks::sanitizers : Checks::none},
                  builder);
        const Arguments arguments{41};
        const Call call{&arguments};
        Executor executor(program, builder.workspace());
        require_answer(executor.run_cold(call, {}), "");
        require_answer(executor.run_warm({&call, 1}, {}).front(), " in a reused process");
    } catch (const CompileError& error) {
        throw HarnessError("a trial program does not compile: " + error.cause.english());
    }
}

bool examine_sandbox() {
    try {
        try_sandbox();
        say("sandbox", "ok", Tone::good, "Landlock and seccomp");
        return true;
    } catch (const HarnessError& error) {
        say("sandbox", "FAILED", Tone::bad, error.what());
        return false;
    }
}

bool examine(std::string_view name, const Language& language, Builder& builder) {
    const Toolchain* toolchain = nullptr;
    try {
        toolchain = &builder.toolchain(language.locate);
        try_language(language, builder, false);
        if (language.has_sanitizers) try_language(language, builder, true);
        say(name, "ok", Tone::good,
            fmt::format("{}, {}", toolchain->version, toolchain->program.string()));
        return true;
    } catch (const HarnessError& error) {
        const bool excused = toolchain == nullptr && language.optional;
        say(name, toolchain == nullptr ? "missing" : "FAILED", excused ? Tone::doubtful : Tone::bad,
            error.what());
        return excused;
    }
}

/// Only the files that import it need it, so `doctor` passes without.
void examine_numpy(Builder& builder) {
    const Signature signature{"solution", {{{Scalar::int32}, "n"}}};
    const Arguments arguments{41};
    try {
        const Program program = build(
            *language_of("a.py"),
            {"import numpy\ndef solution(n): return int(numpy.add(n, 1))", signature}, builder);
        require_answer(Executor(program, builder.workspace()).run_cold({&arguments}, {}), "");
        say("numpy", "ok", Tone::good, program.command.front());
    } catch (const HarnessError& error) {
        say("numpy", "missing", Tone::doubtful, error.what());
    }
}

}  // namespace

ExitCode run_doctor(const Options& options) {
    catch_interrupts();
    require_machine_allows({});  // first, so that a low limit is not taken for a broken sandbox
    const bool confined = !options.no_sandbox && examine_sandbox();
    bool healthy = confined || options.no_sandbox;
    const Workspace workspace(confined);
    Builder builder(workspace);
    for (const Language* language : all_languages()) {
        healthy &= examine(language->name, *language, builder);
        if (const AlternativeRuntime* other = language->alternative)
            healthy &= examine(lower_case(std::string(other->title)), *other->language, builder);
    }
    examine_numpy(builder);
    return healthy ? ExitCode::passed : ExitCode::harness_failed;
}

}  // namespace ricochet
