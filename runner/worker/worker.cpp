#include "runner/worker/worker.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/errors.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/worker/crash.h"
#include "runner/worker/protocol.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr Limits startup_limits{.time = 60s, .memory = 4096 * mebibyte};

/// Waking for each reply would cost more than a small case does, so replies gather this long.
constexpr auto reply_poll_interval = 150us;

/// After this long a batch returns what it has, so that the caller sees a failure in it soon.
constexpr auto longest_batch = 2s;

Command driver_command(const Program& program, const Workspace& workspace, const fs::path& folder,
                       Mode mode) {
    constexpr std::array names{"cold", "warm", "timed"};
    Command command = command_for(program, workspace, folder);
    command.arguments.emplace_back(names.at(static_cast<std::size_t>(mode)));
    return command;
}

}  // namespace

Command command_for(const Program& program, const Workspace& workspace, const fs::path& folder) {
    Command command = workspace.confined(program.command, {program.readable, folder});
    command.environment =
        joined(program.environment, command.environment.value_or(std::vector<std::string>{}));
    // Instrumented frames are larger, which must not pass for endless recursion.
    command.stack_bytes = program.stack_bytes * (program.sanitized ? 4 : 1);
    command.file_bytes = 64 * mebibyte;
    // GCC 12's AddressSanitizer crashes at random on kernels that randomise 32 address bits.
    command.fixed_addresses = program.sanitized;
    return command;
}

Worker::Worker(const Program& program, const Workspace& workspace, Mode mode)
    : mode_(mode),
      folder_(workspace.new_folder()),
      supervisor_(driver_command(program, workspace, folder_->path(), mode),
                  {.extra = {requests_.reader.number(), replies_.writer.number()}}) {
    // Our copy of the requests' reading end stays open, so writing never raises SIGPIPE.
    replies_.writer.close();
    requests_.writer.set_nonblocking();
    replies_.reader.set_nonblocking();
    while (!received_.starts_with(ready_line)) {
        if (supervisor_.ended() ||
            supervisor_.wait(startup_limits, {{replies_.reader.number(), POLLIN, 0}})) {
            throw HarnessError(fmt::format("{} does not start: it {}: {}", program.command.front(),
                                           describe(supervisor_.process().stop()),
                                           abridged(trimmed(supervisor_.output()), 1000)));
        }
        replies_.reader.read_some(received_);
    }
    received_.erase(0, ready_line.size());
}

void Worker::send(std::string_view& unsent) const {
    if (unsent.empty()) return;
    unsent.remove_prefix(
        std::max<ssize_t>(0, write(requests_.writer.number(), unsent.data(), unsent.size())));
}

bool Worker::receive(std::vector<Outcome>& outcomes, std::size_t wanted) {
    const std::size_t before = outcomes.size();
    replies_.reader.read_some(received_);
    std::string_view rest = received_;
    while (outcomes.size() < wanted) {
        std::optional<Outcome> reply = take_reply(rest);
        if (!reply) break;
        outcomes.push_back(*std::move(reply));
    }
    received_.erase(0, received_.size() - rest.size());
    return outcomes.size() > before;
}

/// Memory is measured only now and then, so the culprit may be any case after the `cleared` ones.
/// Touching megabytes takes time, which rules out the quick ones.
void Worker::blame_memory(std::vector<Outcome>& outcomes, std::size_t cleared, std::size_t wanted) {
    receive(outcomes, wanted);
    std::size_t culprit = cleared;
    while (culprit < outcomes.size() && outcomes[culprit].time < 250us) ++culprit;
    outcomes.resize(std::min(culprit, wanted - 1));
}

void Worker::finish_cold(Outcome& outcome, const Limits& limits) {
    supervisor_.drain();
    if (outcome.ending == Ending::returned && supervisor_.printed() > limits.output) {
        outcome = {.ending = Ending::output_limit};
    }
    outcome.output = supervisor_.output();
}

std::optional<Ending> Worker::exchange(Batch batch, const Limits& limits, const Abandon& abandon,
                                       std::vector<Outcome>& outcomes) {
    std::string requests;
    for (const Call& call : batch) append_request(requests, *call.arguments);
    std::string_view unsent = requests;
    const Clock::time_point started = Clock::now();
    std::optional<Ending> limit;
    std::size_t cleared = 0;
    bool flowing = false;

    supervisor_.begin_case();
    while (outcomes.size() < batch.size() && !supervisor_.ended()) {
        if (abandon && abandon()) throw Abandoned{};
        send(unsent);
        const pollfd reply{replies_.reader.number(), POLLIN, 0};
        const pollfd room{unsent.empty() ? -1 : requests_.writer.number(), POLLOUT, 0};
        const std::uint64_t ticks = supervisor_.ticks();
        limit = flowing ? supervisor_.wait(limits, {}, reply_poll_interval)
                        : supervisor_.wait(limits, {reply, room});
        if (limit) break;
        if (supervisor_.ticks() != ticks) cleared = outcomes.size();
        flowing = receive(outcomes, batch.size());
        if (flowing && mode_ == Mode::warm && Clock::now() - started > longest_batch) break;
        if (flowing && mode_ != Mode::cold) supervisor_.begin_case();
    }
    if (!limit && supervisor_.measure_memory() > limits.memory) limit = Ending::memory_limit;
    if (limit == Ending::memory_limit) blame_memory(outcomes, cleared, batch.size());
    return limit;
}

std::vector<Outcome> Worker::run(Batch batch, const Limits& limits, const Abandon& abandon) {
    std::vector<Outcome> outcomes;
    outcomes.reserve(batch.size());
    const std::optional<Ending> limit = exchange(batch, limits, abandon, outcomes);
    const bool crashed = !limit && supervisor_.ended() && outcomes.size() < batch.size();
    if (outcomes.size() < batch.size()) supervisor_.terminate();
    if (limit) outcomes.push_back({.ending = *limit});
    if (crashed) {
        outcomes.push_back(diagnose_crash(supervisor_.process().stop(), supervisor_.output()));
    } else if (mode_ == Mode::cold) {
        finish_cold(outcomes.back(), limits);
    }
    for (Outcome& outcome : outcomes) outcome.charged_time = outcome.time;
    cases_run_ += outcomes.size();
    return outcomes;
}

}  // namespace ricochet
