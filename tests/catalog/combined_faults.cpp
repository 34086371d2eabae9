#include "tests/catalog/combined_faults.h"

#include <fmt/format.h>

#include <array>
#include <memory>

#include "checker/judge.h"
#include "tests/support/builder.h"

namespace ricochet {
namespace {

std::string cpp_type(Type type) {
    constexpr std::array scalars{"int", "long long", "double", "bool", "char", "std::string"};
    std::string name = scalars.at(static_cast<std::size_t>(type.scalar));
    for (int level = 0; level < type.depth; ++level) name = fmt::format("std::vector<{}>", name);
    return name;
}

/// The judge has included the whole library before, so a source's own includes do nothing.
std::string combined_source(const Signature& signature, std::span<const std::string> sources) {
    std::string parameters;
    std::string arguments;
    for (const Parameter& parameter : signature.parameters) {
        parameters += fmt::format("{} {}, ", cpp_type(parameter.type), parameter.name);
        arguments += (arguments.empty() ? "" : ", ") + parameter.name;
    }
    std::string text;
    std::string calls;
    for (std::size_t at = 0; at < sources.size(); ++at) {
        text += fmt::format("namespace source_{} {{\n{}\n}}\n", at, sources[at]);
        calls +=
            fmt::format("if (selected == {0}) return source_{0}::solution({1});\n", at, arguments);
    }
    return fmt::format("{}{} solution({}int selected) {{\n{}return {{}};\n}}\n", text,
                       cpp_type(signature.result), parameters, calls);
}

Case without_selection(Case test_case) {
    test_case.arguments.pop_back();
    return test_case;
}

/// Another problem's inputs, with the same last argument added to each case.
class SelectingParts : public InputSource,
                       public InputEditor,
                       public Oracle,
                       public AnswerComparison {
public:
    SelectingParts(const Problem& original, int selected)
        : original_(original), selected_(selected) {}

    Cases suite() const override { return with_selection(original_.inputs().suite()); }
    Cases smaller(const Case& test_case) const override {
        return with_selection(original_.inputs().smaller(without_selection(test_case)));
    }
    const InputEditor* editor() const override { return editor_ != nullptr ? this : nullptr; }

    bool counts_items() const override { return editor_->counts_items(); }
    std::uint64_t size_of(const Arguments& arguments) const override {
        return editor_->size_of({arguments.begin(), arguments.end() - 1});
    }
    std::uint64_t largest_size() const override { return editor_->largest_size(); }
    std::uint64_t shape_count() const override { return editor_->shape_count(); }
    std::optional<Case> apply(const Edit& edit) const override {
        const Case parent = edit.parent != nullptr ? without_selection(*edit.parent) : Case{};
        Edit plain = edit;
        plain.parent = &parent;
        return with_selection(editor_->apply(plain));
    }
    std::optional<Case> in_shape(std::string_view shape, std::uint64_t size,
                                 std::uint64_t number) const override {
        return with_selection(editor_->in_shape(shape, size, number));
    }

    void answer(std::span<std::optional<Case>> /*cases*/) const override {}

protected:
    bool accepts_other(const Case& test_case, const Value& returned) const override {
        return original_.comparison().accepts(without_selection(test_case), returned);
    }

private:
    std::optional<Case> with_selection(std::optional<Case> made) const {
        original_.oracle().answer({&made, 1});
        if (made) made->arguments.emplace_back(selected_);
        return made;
    }
    Cases with_selection(const Cases& cases) const {
        return {cases.count, [this, cases](std::uint64_t position) {
                    return with_selection(cases.at(position));
                }};
    }

    const Problem& original_;
    const InputEditor* editor_ = original_.inputs().editor();
    int selected_;
};

std::shared_ptr<const Problem> selecting(const Problem& original, int selected) {
    Signature signature = original.signature();
    signature.parameters.push_back({{Scalar::int32}, "selected"});
    const auto parts = std::make_shared<const SelectingParts>(original, selected);
    return std::make_shared<const Problem>(
        Problem::Description{.time_limit = original.description().time_limit},
        Problem::Parts{std::make_shared<const Convention>(signature), parts, parts, parts});
}

}  // namespace

std::vector<SubmissionResult> judge_combined(const Problem& problem,
                                             std::span<const std::string> sources,
                                             std::span<const Seconds> shrink_budgets) {
    Submission submission{.name = "combined.cpp",
                          .language = language_of("combined.cpp"),
                          .text = combined_source(problem.signature(), sources)};
    std::vector<SubmissionResult> results;
    results.reserve(sources.size());
    for (int selected = 0; selected < std::ssize(sources); ++selected) {
        submission.problem = selecting(problem, selected);
        const Seconds budget = shrink_budgets.empty() ? Seconds{0} : shrink_budgets[selected];
        results.push_back(judge(submission, {.shrink_budget = budget}, test_builder()));
    }
    return results;
}

}  // namespace ricochet
