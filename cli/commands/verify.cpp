#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "base/interrupt.h"
#include "base/threads.h"
#include "checker/verify/verify.h"
#include "checker/verify/verify_package.h"
#include "cli/session.h"
#include "cli/sources.h"
#include "problem/catalog/catalog.h"
#include "problem/packages/package.h"
#include "report/wording/quantities.h"
#include "report/wording/terminal.h"

namespace ricochet {
namespace {

std::vector<std::string> names_to_verify(const Options& options) {
    std::vector<std::string> names = options.operands;
    if (!names.empty()) return names;
    for (const CatalogEntry& entry : catalog_entries()) names.push_back(entry.id);
    return names;
}

/// With the files in its folder `submissions`.
Verification verify_folder(const Problems::Defined& defined, const Plan& plan, Builder& builder) {
    const auto& [definition, problem] = defined;
    const fs::path folder = definition.folder / "submissions";
    Report left_out;
    std::vector<Submission> submissions;
    if (!definition.folder.empty() && fs::is_directory(folder) && !fs::is_empty(folder)) {
        for (const fs::path& file : find_sources(folder, left_out))
            submissions.push_back(source_submission(file, problem));
    }
    Verification found = verify(problem, definition, submissions, plan, builder);
    for (const auto& [path, reason] : left_out.skipped)
        found.warnings.push_back(fmt::format("{} was skipped: {}", path, reason.english()));
    return found;
}

Verification verify_any(const Problems::Defined& defined, bool quick, const Plan& plan,
                        Builder& builder) {
    const auto& [definition, problem] = defined;
    if (definition.is_package) return verify_package(problem, definition, quick, plan, builder);
    return quick ? verify_quickly(problem, definition, builder)
                 : verify_folder(defined, plan, builder);
}

std::string describe_verification(std::string_view id, std::string_view title,
                                  const Verification& found) {
    const Style style = stdout_style();
    const bool sound = found.faults.empty();
    std::string text = fmt::format(
        "{}  {}  {}\n", paint(sound ? "ok    " : "FAILED", sound ? Tone::good : Tone::bad, style),
        printable(id), printable(title));
    if (!found.checked.empty()) text += wrap_list(join(found.checked, ", "), "    ", "    ");
    for (const std::string& fault : found.faults) {
        text += fmt::format("    {} {}\n", paint("fault:", Tone::bad, style), printable(fault));
    }
    for (const std::string& warning : found.warnings) {
        text += fmt::format("    {} {}\n", paint("warning:", Tone::doubtful, style),
                            printable(warning));
    }
    return text;
}

ExitCode exit_code_of(const Verification& found) {
    if (found.faults.empty()) return ExitCode::passed;
    return found.has_faulty_code ? ExitCode::harness_failed : ExitCode::rejected;
}

}  // namespace

ExitCode run_verify(const Options& options) {
    Problems problems(options);
    Builder& builder = problems.builder();
    std::vector<Problems::Defined> all;
    std::size_t failures = 0;
    ExitCode code = ExitCode::passed;
    // Among several, a package that does not open costs only its own result.
    const std::vector<std::string> names = names_to_verify(options);
    for (const std::string& name : names) {
        try {
            require_reference(*all.emplace_back(problems.open_definition(name)).problem);
        } catch (const Error& error) {
            const bool is_damaged = dynamic_cast<const HarnessError*>(&error) != nullptr;
            if (names.size() == 1 ||
                (!is_damaged && dynamic_cast<const CannotJudge*>(&error) == nullptr))
                throw;
            print(describe_verification(name, "", {.faults = {error.what()}}));
            ++failures;
            code = std::max(code, is_damaged ? ExitCode::harness_failed : ExitCode::bad_input);
        }
    }
    Plan plan = plan_from(options);
    const int at_once = static_cast<int>(std::clamp<std::size_t>(all.size(), 1, plan.jobs));
    plan.jobs /= at_once;
    plan.allowance = Seconds::max();

    std::mutex mutex;
    std::vector<std::string> texts(all.size());
    std::size_t printed = 0;
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> stopped = false;
    run_together(at_once, stopped, [&](int /*thread*/) {
        for (std::size_t at = next++; at < all.size() && !stopped; at = next++) {
            const auto& [definition, problem] = all[at];
            const Verification found = verify_any(all[at], options.quick, plan, builder);
            problem->release();
            const std::scoped_lock lock(mutex);
            failures += !found.faults.empty();
            code = std::max(code, exit_code_of(found));
            texts[at] = describe_verification(definition.id, definition.title, found);
            while (printed < texts.size() && !texts[printed].empty()) print(texts[printed++]);
        }
    });
    const std::string total = counted(names.size(), "problem");
    print(failures == 0 ? fmt::format("\nPassed: {}\n", total)
                        : fmt::format("\nFailed: {} of {}\n", failures, total));
    return code;
}

}  // namespace ricochet
