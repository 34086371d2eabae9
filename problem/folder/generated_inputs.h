#pragma once

#include <mutex>

#include "problem/folder/case_source.h"
#include "problem/input_source.h"
#include "problem/oracle.h"

namespace ricochet {

/// Raise this with every change to what is generated, so that an old id is refused and never
/// replays another input.
inline constexpr int generator_version = 3;

/// A suite and a stream from what a source makes, and from mutations of that. The id of a generated
/// case starts with the generator's version and a digest of the problem.
class GeneratedInputs : public InputSource {
public:
    /// `source_digest` changes with all that decides what the source makes.
    GeneratedInputs(std::unique_ptr<const CaseSource> source, std::string_view source_digest,
                    std::shared_ptr<const Oracle> oracle);

    Cases suite() const override;
    Cases stream(const Stream& stream) const override;
    std::optional<Case> find(std::string_view id) const override;
    bool is_lasting(std::string_view id) const override { return !id.starts_with(id_prefix_); }

    Cases smaller(const Case& test_case) const override { return source_->smaller(test_case); }
    std::vector<Enumeration> enumerations() const override { return source_->enumerations(); }
    const InputEditor* editor() const override { return source_->editor(); }
    std::vector<Workload> workloads() const override;

    std::vector<std::string> assumed_bounds() const override { return source_->assumed_bounds(); }
    Message origin_of(const Case& test_case) const override {
        return source_->origin_of(test_case);
    }
    void release() const override;

private:
    using Suite = std::shared_ptr<const std::vector<PackedCase>>;

    Suite shared_suite() const;
    void add_version(Case& made) const;

    std::unique_ptr<const CaseSource> source_;
    std::shared_ptr<const Oracle> oracle_;
    std::string id_prefix_;
    mutable std::mutex suite_mutex_;
    mutable Suite suite_;
    mutable std::optional<Message> suite_fault_;  ///< so that only the first file waits for it
};

}  // namespace ricochet
