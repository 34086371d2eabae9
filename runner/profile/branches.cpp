#include "runner/profile/branches.h"

#include <algorithm>

#include "base/text.h"
#include "runner/profile/instruments.h"

namespace ricochet {
namespace {

constexpr Seconds recorded_call_time{1};

/// A counter that has left zero, or a further entry of a log, raises this.
std::size_t count_nonzero_words(std::string_view bytes) {
    constexpr std::string_view zero("\0\0\0\0", 4);
    std::size_t count = 0;
    for (std::size_t at = 0; at < bytes.size(); at += zero.size())
        count += bytes.substr(at, zero.size()) != zero ? 1 : 0;
    return count;
}

Program with_recorder(Program program, const Language& language, Builder& builder) {
    instruments_of(language)->add_recorder(program, language, builder);
    return program;
}

}  // namespace

bool BranchRecorder::can_record(const Language& language, const Program& usual) {
    return instruments_of(language) != nullptr && !usual.command.empty();
}

BranchRecorder::BranchRecorder(Program program, const Language& language, Builder& builder,
                               const Limits& limits)
    : instruments_(*instruments_of(language)),
      language_(language),
      builder_(builder),
      limits_(limits),
      program_(with_recorder(std::move(program), language, builder)),
      worker_(program_, builder.workspace(), Mode::warm) {
    limits_.time = recorded_call_time;
}

std::string BranchRecorder::record() const {
    return read_instrument_log(worker_.folder(), instruments_.record_name(program_));
}

bool BranchRecorder::run(Batch calls) {
    if (has_ended() || calls.empty()) return false;
    worker_.run(calls, Replies::together, limits_, {});
    const std::size_t before = std::exchange(progress_, count_nonzero_words(record()));
    return progress_ > before;
}

Reach BranchRecorder::reach() const {
    try {
        return instruments_.read_reach(record(), {program_, language_, builder_});
    } catch (const std::runtime_error&) {
        return {};
    }
}

}  // namespace ricochet
