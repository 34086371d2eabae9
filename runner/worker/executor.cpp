#include "runner/worker/executor.h"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.h"

namespace ricochet {
namespace {

/// The answer is the last line that is not blank: what comes before it is debug output.
Outcome read_answer(const Finished& finished) {
    if (finished.limit) return {.ending = *finished.limit};
    if (!finished.exit.succeeded())
        return {.ending = Ending::crashed, .text = describe(finished.exit)};
    const std::string_view printed = trimmed(finished.output);
    const std::string_view line = trimmed(printed.substr(printed.rfind('\n') + 1));
    if (const auto value = parse_number<std::int64_t>(line)) return {.value = value};
    return {.text = line.empty() ? "nothing" : fmt::format("\"{}\"", abridged(line, 120))};
}

Outcome run_without_driver(const Program& program, const Workspace& workspace,
                           const Arguments& arguments, const Limits& limits,
                           const Abandon& abandon) {
    const Descriptor input(memfd_create("input", MFD_CLOEXEC), "create the input");
    write_all(input.number(), program.input(arguments), "the input");
    lseek(input.number(), 0, SEEK_SET);
    const SharedFolder folder = workspace.new_folder();
    Command command = command_for(program, workspace, folder->path());
    command.directory.clear();  // its relative paths start where the user stands
    const Finished finished =
        run_to_end(command, limits, {.input = input.number(), .separate_errors = true}, abandon);
    Outcome outcome = read_answer(finished);
    outcome.time = outcome.charged_time = finished.time;
    outcome.output = finished.output + finished.errors;
    outcome.peak_memory = finished.peak_memory;
    return outcome;
}

}  // namespace

Limits Executor::adapted(Limits limits) const {
    if (program_.reserves_little) limits.reserved = 8192 * mebibyte + 4 * limits.memory;
    if (program_.sanitized) limits.memory = 2 * limits.memory + 512 * mebibyte;
    return limits;
}

Outcome Executor::run_cold(Call call, const Limits& limits, const Abandon& abandon) const {
    if (program_.input)
        return run_without_driver(program_, workspace_, *call.arguments, limits, abandon);
    Worker worker(program_, workspace_, Mode::cold);
    Outcome outcome = std::move(worker.run({&call, 1}, adapted(limits), abandon).front());
    outcome.peak_memory = worker.peak_memory();
    return outcome;
}

std::vector<Outcome> Executor::run_warm(Batch batch, const Limits& limits, const Abandon& abandon) {
    if (program_.input) return {run_cold(batch.front(), limits, abandon)};
    if (!worker_ || worker_->spent()) worker_.emplace(program_, workspace_, reuse_);
    try {
        return worker_->run(batch, adapted(limits), abandon);
    } catch (...) {
        retire();  // it still owes replies
        throw;
    }
}

}  // namespace ricochet
