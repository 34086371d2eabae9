#include "runner/profile/profile.h"

#include <fcntl.h>
#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "base/descriptor.h"
#include "base/text.h"
#include "runner/profile/instruments.h"
#include "runner/worker/command.h"
#include "runner/worker/worker.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr Seconds sampled_time = 500ms;
constexpr Seconds traced_time = 2s;

/// Indexed by `TracedEvent::Kind`.
constexpr std::array<std::string_view, 4> event_names{"int", "long", "unsafe", "sort"};

/// What a run with an instrument has left.
struct InstrumentLog {
    std::string text;
    std::optional<Value> answer;
    bool printed = false;
};

/// For a program that no driver can run, so each call is a process.
InstrumentLog log_standalone(const Program& program, const Workspace& workspace, Batch calls,
                             const Limits& limits) {
    const SharedFolder folder = working_folder(program, workspace);
    const fs::path file = folder->path() / "input";
    const Clock::time_point deadline = after(limits.time);
    InstrumentLog log;
    for (const Call& call : calls) {
        fs::remove(file);
        write_file(file, program.input(*call.arguments));
        const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC), "open the input");
        const Finished finished = run_to_end(
            command_for(program, program.standalone, workspace, folder->path()), limits,
            {.input = input.number(), .separate_errors = true, .kept_output = limits.output}, {});
        log.answer = outcome_of(finished, program).value;
        log.printed = !finished.output.empty();
        if (Clock::now() > deadline) break;
    }
    log.text = read_instrument_log(folder->path());
    return log;
}

/// With `repeats`, the calls run again and again until their time is used.
InstrumentLog log_calls(const Program& program, const Workspace& workspace, Batch calls,
                        const Limits& limits, bool repeats) {
    if (program.command.empty()) return log_standalone(program, workspace, calls, limits);
    Worker worker(program, workspace, repeats ? Mode::timed : Mode::warm);
    const Seconds used_before = worker.processor_time();
    const Clock::time_point deadline = after(4 * sampled_time);
    InstrumentLog log;
    for (std::size_t made = 0; repeats || made < calls.size(); ++made) {
        const Batch call = calls.subspan(made % calls.size(), 1);
        log.answer = worker.run(call, Replies::together, limits, {}).outcomes.back().value;
        if (worker.has_ended() || Clock::now() > deadline ||
            worker.processor_time() - used_before >= limits.time)
            break;
    }
    log.printed = worker.has_printed();
    log.text = read_instrument_log(worker.folder());
    return log;
}

std::vector<TracedEvent> read_events(std::string_view text) {
    constexpr std::size_t most_bytes = 60;
    std::vector<TracedEvent> events;
    for (std::string_view entry : split(text, '\n')) {
        const auto* name = std::ranges::find(event_names, take_until(entry, ' '));
        const int line = parse_number<int>(take_until(entry, ' ')).value_or(0);
        if (name == event_names.end() || line <= 0) continue;
        events.push_back({static_cast<TracedEvent::Kind>(name - event_names.begin()), line,
                          abridged(entry, most_bytes)});
    }
    return events;
}

}  // namespace

Profile take_profile(const Program& program, const Language& language, Builder& builder, Call call,
                     const Limits& limits) {
    const Instruments* instruments = instruments_of(language);
    if (instruments == nullptr || (program.command.empty() && !program.sanitized)) return {};
    Limits brief = limits;
    brief.time = instruments->samples_longer ? 3 * sampled_time : sampled_time;
    if (program.sanitized) brief.memory += Limits{}.memory;
    try {
        Program sampled = program;
        instruments->add_sampler(sampled, language, builder);
        const InstrumentLog log = log_calls(sampled, builder.workspace(), {&call, 1}, brief, true);
        Profile profile{.printed = log.printed};
        instruments->read_samples(log.text, profile);
        return profile;
    } catch (const std::runtime_error&) {
        return {};
    }
}

Trace take_trace(const Program& program, const Language& language, Builder& builder, Batch calls,
                 const Limits& limits) {
    const Instruments* instruments = instruments_of(language);
    if (instruments == nullptr || instruments->add_tracer == nullptr || calls.empty()) return {};
    Limits brief = limits;
    brief.time = traced_time;
    try {
        Program traced = program;
        instruments->add_tracer(traced, language, builder);
        InstrumentLog log = log_calls(traced, builder.workspace(), calls, brief, false);
        return {read_events(log.text), std::move(log.answer)};
    } catch (const std::runtime_error&) {
        return {};
    }
}

}  // namespace ricochet
