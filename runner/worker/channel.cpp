#include "runner/worker/channel.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

#include "base/errors.h"
#include "base/text.h"

namespace ricochet {
namespace {

/// A worker may live on long after its one large case.
void release_if_long(std::string& buffer) {
    if (buffer.empty() && buffer.capacity() > mebibyte) std::string().swap(buffer);
}

}  // namespace

Channel::Channel(const Program& program)
    : result_(program.signature.result), writer_(program.signature, program.needs_result_lengths) {
    if (!program.signature.is_program()) return;
    input_file_ = {memfd_create("input", MFD_CLOEXEC), "create the input"};
    output_file_ = {memfd_create("output", MFD_CLOEXEC), "create the output"};
}

Redirections Channel::redirections(std::size_t kept_output) const {
    Redirections all{.input = input_file_.number(),
                     .output = output_file_.number(),
                     .extra = {requests_.reader.number(), replies_.writer.number()},
                     .kept_output = kept_output};
    if (all.input >= 0) all.extra.insert(all.extra.end(), {all.input, all.output});
    return all;
}

void Channel::driver_started() {
    // Our copy of the requests' reading end stays open, so writing never raises SIGPIPE.
    replies_.writer.close();
    requests_.writer.set_nonblocking();
    replies_.reader.set_nonblocking();
}

bool Channel::receive_greeting() {
    replies_.reader.read_some(received_);
    if (!received_.starts_with(ready_line)) return false;
    received_.erase(0, ready_line.size());
    return true;
}

void Channel::queue(Batch calls, std::size_t together) {
    queued_ = calls;
    together_ = together;
}

void Channel::send() {
    if (unsent_.empty()) {
        // Encoded a little at a time, as a batch of large inputs would double the memory in use.
        constexpr std::size_t enough = 32 << 10;
        sending_.clear();
        release_if_long(sending_);
        while (!queued_.empty() && sending_.size() < enough) {
            const Batch next = queued_.first(std::min(together_, queued_.size()));
            queued_ = queued_.subspan(writer_.append(sending_, next));
        }
        unsent_ = sending_;
    }
    if (unsent_.empty()) return;
    unsent_.remove_prefix(
        std::max<ssize_t>(0, write(requests_.writer.number(), unsent_.data(), unsent_.size())));
}

void Channel::note(const Reply& reply) {
    std::string_view text = reply.payload;
    if (reply.kind == ReplyKind::calling) called_ = true;
    if (reply.kind == ReplyKind::left_state)
        left_state_ = driver_message(take_until(text, '\n'), 120);
    if (reply.kind == ReplyKind::stopped_at) stopped_at_ = trimmed(text);
    if (reply.kind == ReplyKind::driver_failed) throw HarnessError(abridged(text, 400));
}

bool Channel::receive(std::vector<Outcome>& outcomes, std::size_t wanted) {
    const std::size_t before = outcomes.size();
    replies_.reader.read_some(received_);
    std::string_view rest = received_;
    while (outcomes.size() < wanted) {
        const std::optional<Reply> reply = take_reply(rest);
        if (!reply) break;
        if (!answers_a_call(reply->kind)) {
            note(*reply);
            continue;
        }
        Outcome& outcome = outcomes.emplace_back(outcome_of(*reply, result_));
        outcome.before_call = !called_;
        if (!left_state_.empty()) outcome.left_state = left_state_;
    }
    received_.erase(0, received_.size() - rest.size());
    release_if_long(received_);
    return outcomes.size() > before;
}

}  // namespace ricochet
