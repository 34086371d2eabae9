#include "cli/problems.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/interrupt.h"
#include "base/messages/common.h"
#include "catalog/native_parts.h"
#include "cli/against.h"
#include "cli/console.h"
#include "cli/program_options.h"
#include "cli/sources.h"
#include "problem/catalog/catalog.h"
#include "problem/packages/package.h"
#include "problem/program/stored_answers.h"
#include "problem/saved_cases.h"
#include "runner/languages/encoding.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

/// A folder comes first, as it may be named by a number.
bool names_a_folder(const std::string& name) {
    return is_problem_folder(name) || fs::path(name).filename() == "problem.toml";
}

/// The user did not write such a problem, so its damage is no mistake of theirs.
ProblemDefinition read_foreign(const std::function<ProblemDefinition()>& read) {
    try {
        return read();
    } catch (const CannotJudge&) {
        throw;
    } catch (const InputError& error) {
        throw HarnessError(error.message);
    }
}

[[noreturn]] void throw_unknown_problem(const std::string& name, Libraries& libraries) {
    const bool needs_library = problem_id(name).value_or("").starts_with(baekjoon_prefix) &&
                               !libraries.have_baekjoon_problems();
    if (needs_library) {
        throw InputError(
            fmt::format("{}: the catalog does not have this problem; add a library with `ricochet "
                        "library add {}`",
                        name, baekjoon_library));
    }
    throw InputError(
        fmt::format("{}: the catalog does not have this problem, nor does a library; `ricochet "
                    "list problems` shows "
                    "those that there are, and `ricochet new` starts another",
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

Problems::Problems(const ProblemOptions& options)
    : options_(options), libraries_(options.libraries, print_error) {}

ProblemDefinition Problems::read_definition(const std::string& name) {
    const fs::path path = name;
    if (path.filename() == "problem.toml")
        return read_problem_folder(fs::path(path).replace_filename("."));
    if (std::error_code absent; fs::exists(path / "problem.toml", absent))
        return read_problem_folder(path);
    if (is_problem_folder(path))
        return read_foreign([&] { return read_any_problem(path, libraries_.top_above(path)); });
    if (std::optional<ProblemDefinition> found = catalog_problem(name)) return *std::move(found);
    // A bare number is never the end of another site's id.
    const std::optional<std::string> whole_id = problem_id(name);
    const std::string id = whole_id ? *whole_id : libraries_.id_for(name);
    if (Library* library = libraries_.holder_of(id))
        return read_foreign([&] { return library->read(id); });
    if (whole_id) throw_unknown_problem(name, libraries_);
    return read_problem_folder(path);
}

/// The problem of two files, with the one that `--against` names as its reference.
ProblemDefinition Problems::definition_against(const std::string& name) {
    ProblemDefinition definition = !name.empty() ? read_definition(name)
                                   : is_for_programs_.value_or(false)
                                       ? define_program_problem(options_)
                                       : define_from_options(options_);
    definition.reference = read_named_source("--against", options_.against);
    const Message wrong = wrong_kind(definition.reference->text, lower_extension(options_.against),
                                     definition.constraints->signature());
    if (!wrong.empty()) throw InputError(msg::at_place(options_.against, wrong));
    // Neither file is known to be right, so neither is held to what the problem says.
    definition.examples.clear();
    definition.brute.reset();
    definition.trusts_reference = false;
    return definition;
}

/// Empty unless the catalog or a library has it, and the clue is sure.
std::string Problems::baekjoon_problem_of(const fs::path& file) {
    if (language_of(file) == nullptr || !fs::is_regular_file(file)) return {};
    const Recognition told = recognise(file, read_source(file), {}, libraries_);
    const bool is_known =
        told.kind == Recognition::Kind::baekjoon && !told.is_tentative &&
        (catalog_entry(told.problem) != nullptr || libraries_.holder_of(told.problem) != nullptr);
    return is_known ? told.problem : "";
}

/// Cases that name their problems must not all be run on every program of a repository.
bool Problems::has_saved_baekjoon_cases() {
    if (options_.cases.empty() || !options_.against.empty()) return false;
    const auto is_baekjoons = [](const std::string& label) { return label.starts_with("boj-"); };
    return std::ranges::any_of(SavedCases(options_.cases).labels(), is_baekjoons) &&
           std::ranges::any_of(options_.operands, [&](const std::string& operand) {
               return fs::is_directory(operand) || !baekjoon_problem_of(operand).empty();
           });
}

/// For two programs whose input the options do not describe.
std::string Problems::problem_of_programs() {
    if (!options_.input.empty() || !options_.generator.empty() || !options_.cases.empty() ||
        !options_.constraints.empty())
        return {};
    std::string id = baekjoon_problem_of(options_.against);
    for (const std::string& operand : options_.operands) {
        if (id.empty()) id = baekjoon_problem_of(operand);
    }
    return id;
}

bool Problems::is_named(const Problem& problem, const std::string& name) const {
    std::error_code no_folder;
    const std::string& id = problem.description().id;
    const auto linked = linked_ids_.find(id);
    return name == id || fs::equivalent(name, id, no_folder) ||
           (linked != linked_ids_.end() && std::ranges::count(linked->second, name) > 0);
}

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
    linked_ids_[definition.id] = linked_baekjoon_ids(definition.url);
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
    const std::string key = names_a_folder(name) ? name : problem_id(name).value_or(name);
    if (const auto known = opened_.find(key); known != opened_.end()) return known->second;
    return opened_[key] = checked(open_definition(name));
}

Problems::Shared Problems::chosen() {
    if (chosen_) return chosen_;
    if (!is_for_programs_)
        is_for_programs_ = asks_for_programs(options_) && !has_saved_baekjoon_cases();
    if (options_.against.empty()) {
        if (*is_for_programs_)
            return chosen_ =
                       define(define_program_problem(options_), plug_in_stored_answers).problem;
        return chosen_ = options_.problem.empty() ? nullptr : open(options_.problem);
    }
    const std::string name = !options_.problem.empty() ? options_.problem
                             : *is_for_programs_       ? problem_of_programs()
                                                       : problem_of_pair(options_);
    return chosen_ = checked(define(definition_against(name)));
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
