#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "base/clock.h"
#include "report/formats.h"

namespace ricochet {

/// Words the results of many files as they come, with the time that the rest will take. A
/// remembered verdict takes no time, so it gets no line and is no part of the pace.
class ResultLog {
public:
    /// `files` are positions. `is_remembered` tells whether one will need no judging; it is asked
    /// once for each, and only in a run that has several to judge. It may be empty.
    ResultLog(std::set<std::uint64_t> files, std::function<bool(std::uint64_t)> is_remembered,
              Style style);

    /// "[12/100, 3:20 left] WA  a.py  expected 2, got 1", or nothing. Called from any thread.
    std::string line_for(const SubmissionResult& result, Seconds elapsed);
    std::optional<Seconds> left();

private:
    std::mutex mutex_;
    const std::size_t total_;
    std::set<std::uint64_t> unfinished_;
    std::set<std::uint64_t> to_judge_;
    std::size_t judged_ = 0;
    std::optional<Seconds> left_;
    std::function<bool(std::uint64_t)> is_remembered_;
    Style style_;
};

}  // namespace ricochet
