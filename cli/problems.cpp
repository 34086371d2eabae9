#include "cli/problems.h"

#include <fmt/format.h>

#include "base/interrupt.h"
#include "base/messages/common.h"
#include "catalog/native_parts.h"
#include "cli/against.h"
#include "cli/console.h"
#include "cli/program_options.h"
#include "problem/catalog/catalog.h"
#include "problem/packages/package.h"
#include "problem/program/stored_answers.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

/// A folder comes first, as it may be named by a number.
bool names_a_folder(const std::string& name) {
    std::error_code absent;
    return fs::exists(fs::path(name) / "problem.toml", absent) || !problem_number(name) ||
           package_format_of(name) != nullptr;
}

ProblemDefinition read_definition(const std::string& name) {
    if (names_a_folder(name)) {
        const bool is_own = fs::exists(fs::path(name) / "problem.toml");
        if (const PackageFormat* format = is_own ? nullptr : package_format_of(name))
            return read_package(*format, name);
        const bool is_file = fs::path(name).filename() == "problem.toml";
        return read_problem_folder(is_file ? fs::path(name).replace_filename(".") : fs::path(name));
    }
    if (std::optional<ProblemDefinition> found = catalog_problem(name)) return *std::move(found);
    throw InputError(
        fmt::format("{}: the catalog does not have this problem; `ricochet list problems` shows "
                    "those that it has, and `ricochet new` starts another",
                    name));
}

void apply_options(ProblemDefinition& definition, const ProblemOptions& options) {
    const bool is_program = definition.constraints->signature().is_program();
    try {
        if (!options.compare.empty())
            definition.rule.order = parse_order(options.compare, is_program);
    } catch (const InputError& error) {
        throw InputError(fmt::format("for {}, --compare {}", is_program ? "programs" : "functions",
                                     error.what()));
    }
    definition.rule.tolerance = options.tolerance.value_or(definition.rule.tolerance);
    if (!options.validator.empty()) {
        if (!is_program)
            throw InputError(
                "--validator is for programs that read stdin, but this problem takes a function");
        definition.validators = {{read_named_source("--validator", options.validator)}};
    }
    if (options.checker.empty()) return;
    if (is_program) {
        definition.checker = read_named_source("--checker", options.checker);
        return;
    }
    if (lower_extension(options.checker) != ".py") {
        throw InputError(fmt::format(
            "--checker {}: name a Python file that defines `check(arguments, expected, actual)`",
            options.checker));
    }
    definition.checker = {options.checker, read_file(options.checker, max_source_bytes + 1)};
}

/// The problem of two files, with the one that `--against` names as its reference.
ProblemDefinition definition_against(const ProblemOptions& options, bool is_for_programs) {
    const std::string name =
        options.problem.empty() && !is_for_programs ? problem_of_pair(options) : options.problem;
    ProblemDefinition definition = !name.empty()     ? read_definition(name)
                                   : is_for_programs ? define_program_problem(options)
                                                     : define_from_options(options);
    definition.reference = read_named_source("--against", options.against);
    const Message wrong = wrong_kind(definition.reference->text, lower_extension(options.against),
                                     definition.constraints->signature());
    if (!wrong.empty()) throw InputError(msg::at_place(options.against, wrong));
    // Neither file is known to be right, so neither is held to what the problem says.
    definition.examples.clear();
    definition.brute.reset();
    definition.trusts_reference = false;
    return definition;
}

/// The catalog was verified beforehand, but a user's problem may have a slip.
Problems::Shared checked(const Problems::Defined& defined) {
    const auto& [definition, problem] = defined;
    if (definition.folder.empty() && definition.trusts_reference) return problem;
    for (const std::string& warning : definition.constraints->warnings())
        print_error("warning: " + warning);
    require_satisfiable(*problem, definition);
    return problem;
}

}  // namespace

Builder& Problems::builder() {
    if (builder_) return *builder_;
    catch_interrupts();  // from here on there is a scratch folder to remove
    Limits limits;
    if (options_.time_limit) limits.time = Seconds(*options_.time_limit);
    if (options_.memory_limit) limits.memory = *options_.memory_limit * mebibyte;
    return builder_.emplace(workspace_.emplace(!options_.no_sandbox, limits));
}

Problems::Defined Problems::define(ProblemDefinition definition, NativeParts native) {
    apply_options(definition, options_);
    Shared problem = make_problem(definition, [this]() -> Builder& { return builder(); }, native);
    return {std::move(definition), std::move(problem)};
}

Problems::Defined Problems::open_definition(const std::string& name) {
    ProblemDefinition definition = read_definition(name);
    const NativeParts native = definition.folder.empty() ? native_parts(definition.id) : nullptr;
    return define(std::move(definition), native);
}

Problems::Shared Problems::open(const std::string& name) {
    // A link and its number are one problem.
    const std::string key = names_a_folder(name) ? name : problem_number(name).value_or(name);
    if (const auto known = opened_.find(key); known != opened_.end()) return known->second;
    return opened_[key] = checked(open_definition(name));
}

Problems::Shared Problems::chosen() {
    if (chosen_) return chosen_;
    if (!is_for_programs_) is_for_programs_ = asks_for_programs(options_);
    if (options_.against.empty()) {
        if (*is_for_programs_)
            return chosen_ =
                       define(define_program_problem(options_), plug_in_stored_answers).problem;
        return chosen_ = options_.problem.empty() ? nullptr : open(options_.problem);
    }
    return chosen_ = checked(define(definition_against(options_, *is_for_programs_)));
}

Problems::Shared Problems::chosen_or_default() {
    return chosen() ? chosen_ : open(std::string(default_problem));
}

void require_reference(const Problem& problem) {
    if (problem.description().has_reference) return;
    throw InputError(
        fmt::format("{}: this problem has no reference solution; add reference.py, or one in "
                    "another language, to its folder",
                    problem.description().id));
}

Case find_case(const Problem& problem, const std::string& name) {
    std::error_code too_long;
    const bool is_file = name == "-" || fs::exists(name, too_long);
    if (std::optional<Case> found = is_file ? std::nullopt : problem.find(name)) {
        if (!found->reference_fault.empty()) throw HarnessError(found->reference_fault);
        return *std::move(found);
    }
    const bool is_word = name.find_first_of(" \t\n,[{\"'=") == std::string::npos;
    try {
        Case given = is_file ? load_case(name, problem) : problem.read(name, "the input");
        if (problem.description().has_reference && !given.is_answered())
            throw InputError("only the saved cases have answers; give --case the name of one");
        given.id = name == "-" ? "" : name;
        return given;
    } catch (const InputError& error) {
        if (is_file || !is_word) throw;
        throw InputError(fmt::format(
            "no case has the id `{}`, and no file that name; a failure's replay command gives an "
            "id ({})",
            name, error.what()));
    }
}

}  // namespace ricochet
