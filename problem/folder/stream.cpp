#include "problem/folder/stream.h"

#include "base/once.h"
#include "problem/search/new_answers.h"

namespace ricochet {
namespace {

class MixedStream {
public:
    MixedStream(const Stream& stream, const CaseSource& source, const Oracle& oracle)
        : editor_(source.editor()),
          oracle_(oracle),
          seed_(stream.seed),
          mutates_(editor_ != nullptr && stream.family.empty() && stream.size.empty()),
          drawn_(source.drawn(stream)) {}

    std::uint64_t count() const { return drawn_.count; }

    std::optional<Case> at(std::uint64_t position) {
        if (mutates_ && position >= first_mutated_position && position % 4 == 3) {
            Random random(seed_, position);
            if (const Case* parent = pool().pick(random))
                return editor_->mutated(*parent, position);
        }
        return drawn_.at(position);
    }

private:
    const NewAnswers& pool() {
        return pool_.get(true, [this] {
            std::vector<Case> first;
            for (std::uint64_t position = 0; position < first_mutated_position; ++position) {
                std::optional<Case> made = drawn_.at(position);
                if (made && made->weight <= heaviest_parent) first.push_back(*std::move(made));
            }
            NewAnswers pool(oracle_);
            for (const Case& each : oracle_.answer_all(std::move(first))) pool.add(each);
            search(*editor_, pool);
            return pool;
        });
    }

    const InputEditor* editor_;
    const Oracle& oracle_;
    std::uint64_t seed_;
    bool mutates_;
    Cases drawn_;
    Once<bool, NewAnswers> pool_;
};

}  // namespace

Cases make_folder_stream(const Stream& stream, const CaseSource& source, const Oracle& oracle) {
    const auto mixed = std::make_shared<MixedStream>(stream, source, oracle);
    return {mixed->count(), [mixed](std::uint64_t position) { return mixed->at(position); }};
}

}  // namespace ricochet
