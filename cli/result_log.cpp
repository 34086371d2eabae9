#include "cli/result_log.h"

#include <fmt/format.h>

#include "report/text/text.h"
#include "report/wording/progress.h"

namespace ricochet {

ResultLog::ResultLog(std::set<std::uint64_t> files,
                     std::function<bool(std::uint64_t)> is_remembered, Style style)
    : total_(files.size()),
      unfinished_(files),
      to_judge_(std::move(files)),
      is_remembered_(std::move(is_remembered)),
      style_(style) {}

std::string ResultLog::line_for(const SubmissionResult& result, Seconds elapsed) {
    const std::scoped_lock lock(mutex_);
    // A pass is heard of again if another file's input then breaks it.
    const bool is_first = unfinished_.erase(result.position) > 0;
    to_judge_.erase(result.position);
    if (result.remembered) return {};
    judged_ += is_first ? 1 : 0;
    if (is_remembered_ && judged_ > 1) std::erase_if(to_judge_, std::exchange(is_remembered_, {}));
    left_.reset();
    if (!is_remembered_ && judged_ > 0 && !to_judge_.empty())
        left_ = elapsed * to_judge_.size() / judged_;
    return fmt::format("[{}/{}{}] {}", total_ - unfinished_.size(), total_,
                       left_ ? ", " + format_time_left(*left_) : "",
                       describe_in_a_line(result, style_));
}

std::optional<Seconds> ResultLog::left() {
    const std::scoped_lock lock(mutex_);
    return left_;
}

}  // namespace ricochet
