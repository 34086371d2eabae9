#include "checker/alternative_runtime.h"

#include "base/messages/formats.h"

namespace ricochet {

bool calls_for_alternative_runtime(const Submission& submission, std::string_view source,
                                   const Outcome& outcome) {
    const AlternativeRuntime* other =
        submission.language != nullptr ? submission.language->alternative : nullptr;
    if (other == nullptr || submission.problem->description().limit_rule == LimitRule::as_stated)
        return false;
    const bool is_limited = outcome.ending == Ending::time_limit ||
                            outcome.ending == Ending::memory_limit ||
                            (outcome.ending == Ending::crashed &&
                             outcome.text.english().starts_with(other->limit_error));
    return is_limited && other->can_run(source);
}

Submission on_alternative_runtime(Submission submission) {
    const AlternativeRuntime& other = *submission.language->alternative;
    submission.language = other.language;
    submission.notes.push_back(msg::judged_under_alternative(other.usual_title, other.title));
    return submission;
}

}  // namespace ricochet
