#pragma once

#include <array>
#include <map>
#include <unordered_set>

#include "generator/random.h"
#include "problem/oracle.h"
#include "problem/packed_case.h"
#include "problem/search/search.h"

namespace ricochet {

inline constexpr std::string_view extreme_answer_family = "extreme-answer";

/// Looks for the answers with the highest number, the lowest number and the most items. That is
/// where a narrow integer, a short table, a missing modulus or a low "infinity" gives way.
///
/// It mutates the best small inputs, tries how their patterns grow best, grows them to the full
/// size, and mutates the best of that size. Its effort is a share of that for the known cases.
class ExtremeAnswers : public Feedback {
public:
    /// It starts from the answered cases that have ids. `oracle` outlives this object.
    ExtremeAnswers(const InputEditor& editor, const Oracle& oracle,
                   std::span<const PackedCase> known);

    std::vector<Edit> choose_edits() override;
    void keep_new(std::span<std::optional<Case>> edited) override;
    /// The inputs that beat all known ones, among the small ones or among all.
    std::vector<Case> found() const;

private:
    enum class Stage : std::uint8_t { small, trial, growth, full, done };

    struct Record {
        double score = 0;
        std::optional<Case> input;
        bool is_new = false;
    };
    struct Goal {
        Record small;
        std::map<std::uint64_t, Record> small_by_weight;
        Record trial;  ///< among the inputs of up to about the size at which ways are tried
        Record any;
        bool varies = false;  ///< whether the answers differ in it at all
        int idle_rounds = 0;
        std::optional<Edit> growth;  ///< the resizing that holds the record of the trials
    };

    /// `edit` is null for a known case.
    void record(const Case& answered, const Edit* edit);
    void add_edits(const Goal& goal);
    void add_trials(const Goal& goal);
    /// Adds the edit if the stage can still afford it.
    void add(const Edit& edit);
    void start_next_stage();

    const Oracle& oracle_;
    Random random_{0, 1};
    std::array<Goal, 3> goals_;
    std::uint64_t heaviest_small_ = 0;
    std::uint64_t trial_size_ = 0;
    std::uint64_t full_size_ = 0;
    std::uint64_t effort_left_ = 0;
    std::uint64_t effort_for_large_ = 0;
    Stage stage_ = Stage::small;
    std::size_t rounds_ = 0;  ///< of this stage
    std::vector<Edit> edits_;
    std::unordered_set<std::uint64_t> seen_inputs_;
};

}  // namespace ricochet
