#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "checker/counterexamples.h"
#include "checker/judge.h"
#include "checker/verdict_store.h"

namespace ricochet {

/// The submissions of one problem. An input that breaks one of them is tried on all the others, so
/// no result depends on the order in which they are judged. Safe to use from many threads.
class ProblemFiles {
public:
    /// All three outlive this object.
    ProblemFiles(const Problem& problem, const Plan& plan, Builder& builder);

    /// `result` stays empty unless the file is judged to its end.
    void add(const Submission& submission, std::optional<SubmissionResult>& result);
    std::size_t size() const { return files_.size(); }

    /// Returns whether this was the last one. Throws Interrupted.
    bool judge_file(std::size_t index);

private:
    struct File {
        const Submission& submission;
        std::optional<SubmissionResult>& result;
        std::optional<VerdictSlot> slot;
        std::set<std::string> tried;  ///< as in `KeptVerdict`
    };

    using InputsByDigest = std::map<std::string, std::optional<Case>>;

    const std::vector<Case>& recalled();
    SubmissionResult judge_with_remembered(File& file);
    /// Judges a file that has passed so far on further cases.
    SubmissionResult judge_further(const File& file, const Plan& plan);
    void continue_partial_pass(File& file);
    void try_failures_on_passes();
    /// Returns whether it has failed now.
    bool try_new_inputs(File& file, const InputsByDigest& inputs);
    static void keep(const File& file);

    const Problem& problem_;
    const Plan& plan_;
    Builder& builder_;
    std::vector<File> files_;
    std::atomic<std::size_t> judged_ = 0;
    std::mutex recall_mutex_;
    bool has_recalled_ = false;
    std::set<std::string> recalled_digests_;
    RememberedInputs remembered_;
};

}  // namespace ricochet
