#include "problem/export/kattis_programs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>
#include <set>

#include "base/errors.h"
#include "base/text.h"
#include "problem/export/adapters.h"
#include "problem/export/python_text.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

constexpr std::string_view python_heading =
    "#!/usr/bin/env python3\n# Written by `ricochet export`.\n";

constexpr std::string_view read_input_in_python = R"(
import sys


def reject(cause):
    print(cause, file=sys.stderr)
    sys.exit(43)


try:
    v = read_input(LAYOUT, sys.stdin.buffer.read().decode())
except (LayoutError, *UNDEFINED) as error:
    reject(error)
for text, formula in CONDITIONS:
    if not formula.holds():
        reject(f"the input breaks `{text}`")
)";

constexpr std::string_view free_text_validator = R"(import re
import sys

# The problem does not say how its input is laid out, so this tests only that it is clean text.
sys.exit(42 if re.fullmatch(r"(?:[^\x00-\x08\n-\x1f]*\n)*", sys.stdin.buffer.read().decode()) else 43)
)";

constexpr std::string_view read_outputs_in_python = R"(
import sys

given, answer = (open(name, encoding="utf-8", newline="").read() for name in sys.argv[1:3])
output = sys.stdin.buffer.read().decode(errors="replace")
)";

constexpr std::string_view call_hook_in_python = R"(
arguments = arguments_of(read_input(LAYOUT, given))
if is_accepted(lambda actual: hooks["check"](arguments, answer, actual), output, answer):
    sys.exit(42)
)";

constexpr std::string_view call_checker_in_python = R"(
given, answer, feedback = sys.argv[1:4]
output = feedback + "/submitted.txt"
with open(output, "wb") as copy:
    copy.write(sys.stdin.buffer.read())


def accepts(file):
    code = exit_code_of(CHECKER, [given, file, answer])
    if code not in (0, 1, 2, 4, 8):
        sys.exit(f"the checker exited with {code}")
    return code == 0


sys.exit(42 if is_accepted(accepts, output, answer) else 43)
)";

bool is_native(const SourceFile& file) {
    const std::string_view language = language_of(file.name)->name;
    return language == "c" || language == "cpp";
}

bool is_one_python_file(const SourceFile& file) {
    return language_of(file.name)->name == "python" && file.companions.empty();
}

/// Each companion takes the place of the first line that includes it.
std::string with_companions_inside(const SourceFile& program) {
    static const RE2 include(R"re(^\s*#\s*include\s*(?:"([^"]+)"|<(testlib\.h)>))re", RE2::Latin1);
    struct Open {
        fs::path folder;
        std::string_view rest;
    };
    std::string whole;
    std::set<std::string> included;
    for (std::vector<Open> open{{{}, without_byte_order_mark(program.text)}}; !open.empty();) {
        if (open.back().rest.empty()) {
            open.pop_back();
            continue;
        }
        const std::string line(take_until(open.back().rest, '\n'));
        std::string quoted;
        std::string angled;
        RE2::PartialMatch(line, include, &quoted, &angled);
        const fs::path name = (open.back().folder / quoted.append(angled)).lexically_normal();
        if (const auto found = program.companions.find(name); found == program.companions.end()) {
            (whole += line) += '\n';
        } else if (included.insert(name).second) {
            open.push_back({name.parent_path(), without_byte_order_mark(found->second)});
        }
    }
    return whole;
}

/// The adapter starts before the program's own constructors, so that it has the last word at the
/// exit.
SourceFile with_kattis_adapter(SourceFile program, std::string_view start) {
    program.text = fmt::format(
        "{}\n__attribute__((constructor(101))) static void kattis_start(int count, char** "
        "arguments) {{\n    {};\n}}\n\n{}",
        embedded::kattis_adapter_h, start, without_byte_order_mark(program.text));
    return program;
}

std::string python_reader_of(const ProblemDefinition& definition) {
    return fmt::format("{}{}\n\n{}\n\n{}\n\n{}", python_heading, embedded::layout_py,
                       embedded::conditions_py, embedded::wrapped_py,
                       layout_in_python(*definition.constraints->signature().input_format));
}

/// Defines `hooks`, and `arguments_of`, which puts the values of an input in their order.
std::string hooks_in_python(const SourceFile& hooks, const Signature& signature) {
    std::vector<std::string> values;
    values.reserve(signature.parameters.size());
    for (const Parameter& parameter : signature.parameters)
        values.push_back(fmt::format("v[{}]", python_string(parameter.name)));
    return fmt::format("hooks = load_hooks({})\narguments_of = lambda v: [{}]\n",
                       python_string(without_byte_order_mark(hooks.text)), fmt::join(values, ", "));
}

std::string validator_of_constraints(const ProblemDefinition& definition) {
    std::string text =
        fmt::format("{}{}{}", python_reader_of(definition),
                    conditions_in_python(*definition.constraints), read_input_in_python);
    if (definition.hooks) {
        text += hooks_in_python(*definition.hooks, definition.constraints->signature());
        text +=
            "if \"valid\" in hooks and not hooks[\"valid\"](*arguments_of(v)):\n    "
            "reject(\"`valid` rejects the input\")\n";
    }
    return text + "sys.exit(42)\n";
}

std::optional<SourceFile> adapted_validator(const SourceFile& validator) {
    if (is_native(validator)) return with_kattis_adapter(validator, "kattis_start_validator()");
    if (!is_one_python_file(validator)) return std::nullopt;
    return SourceFile{validator.name,
                      fmt::format("{}{}\n\nVALIDATOR = {}\nsys.exit(42 if exit_code_of(VALIDATOR, "
                                  "sys.argv[1:]) in (0, 42) else 43)\n",
                                  python_heading, embedded::wrapped_py,
                                  python_string(without_byte_order_mark(validator.text)))};
}

SourceFile adapted_checker(const SourceFile& checker) {
    if (is_native(checker))
        return with_kattis_adapter(checker, "kattis_start_checker(count, arguments)");
    if (!is_one_python_file(checker))
        throw InputError(checker.name +
                         ": only a checker in C, C++ or one Python file can be exported");
    return {
        checker.name,
        fmt::format("{}{}\n\nCHECKER = {}\n{}", python_heading, embedded::wrapped_py,
                    python_string(without_byte_order_mark(checker.text)), call_checker_in_python)};
}

SourceFile validator_of_rule(const ProblemDefinition& definition, const SourceFile* hooks) {
    using enum AnswerRule::Order;
    const AnswerRule& rule = definition.rule;
    std::string text =
        hooks != nullptr ? python_reader_of(definition) : std::string(python_heading);
    text += fmt::format("{}\n{}if same_output(answer, output, \"{}\", {}):\n    sys.exit(42)\n",
                        embedded::outputs_py, read_outputs_in_python,
                        rule.order == tokens  ? "tokens"
                        : rule.order == lines ? "lines"
                                              : "unordered",
                        rule.tolerance);
    if (hooks != nullptr) {
        text += hooks_in_python(*hooks, definition.constraints->signature());
        text += call_hook_in_python;
    }
    return {"compare.py", text + "sys.exit(43)\n"};
}

std::vector<std::string> default_validator_flags(const AnswerRule& rule) {
    std::vector<std::string> flags;
    if (!rule.ignores_case) flags.emplace_back("case_sensitive");
    if (rule.keeps_spacing) flags.emplace_back("space_change_sensitive");
    for (const auto& [kind, share] :
         {std::pair{"absolute", rule.absolute_share}, {"relative", rule.relative_share}}) {
        if (rule.tolerance * share > 0)
            flags.push_back(fmt::format("float_{}_tolerance {}", kind, rule.tolerance * share));
    }
    return flags;
}

}  // namespace

void add_program(const fs::path& folder, const SourceFile& program, PackageTexts& texts) {
    static const RE2 forbidden(R"(^[^A-Za-z0-9]+|[^\w-]+)", RE2::Latin1);
    const fs::path file = program.name;
    std::string stem = file.stem();
    RE2::GlobalReplace(&stem, forbidden, "");
    const std::string_view extension = language_of(file)->extension();
    // Java's file must have the name of its public class.
    const bool is_java = extension == ".java";
    if (is_java)
        RE2::PartialMatch(program.text, R"((?m)^\s*public\s+(?:final\s+)?class\s+(\w+))", &stem);
    if (stem.empty()) stem = "program";
    const std::string name = fmt::format("{}{}", stem, extension);
    // problemtools starts the class `Main` of a folder, so a folder is used only where it must be.
    const bool needs_folder = folder.filename() == "output_validators" ||
                              (!is_native(program) && !program.companions.empty());
    fs::path place = needs_folder ? folder / stem / name : folder / name;
    for (int copy = 2; texts.contains(place); ++copy)
        place = folder / fmt::format("{}_{}", stem, copy) / name;
    texts[place] = is_native(program) ? with_companions_inside(program) : program.text;
    if (is_native(program)) return;
    for (const auto& [companion, text] : program.companions)
        texts[place.parent_path() / fs::path(companion).filename()] = text.text();
}

std::vector<std::string> add_input_validators(const ProblemDefinition& definition,
                                              PackageTexts& texts) {
    const fs::path folder = "input_validators";
    std::vector<std::string> untested;
    bool has_one = !definition.constraints->signature().input_format->is_free_text();
    if (has_one)
        add_program(folder, {"constraints.py", validator_of_constraints(definition)}, texts);
    for (const Condition& condition : definition.constraints->conditions()) {
        if (condition.uses_result)
            untested.push_back(fmt::format("`{}`, which is about the answer", condition.text));
    }
    for (const ToolCall& validator : definition.validators) {
        const std::optional<SourceFile> adapted = adapted_validator(validator.file);
        // The format's own tools give all validators the same arguments.
        if (!adapted || validator.arguments != definition.validators.front().arguments) {
            untested.push_back(
                fmt::format("what {} does, as it cannot be exported", validator.file.name));
            continue;
        }
        has_one = true;
        add_program(folder, *adapted, texts);
        if (validator.arguments.empty()) continue;
        texts["data/testdata.yaml"] =
            fmt::format("input_validator_flags: {}\n",
                        python_string(fmt::to_string(fmt::join(validator.arguments, " "))));
    }
    if (has_one) return untested;
    add_program(folder, {"text.py", fmt::format("{}{}", python_heading, free_text_validator)},
                texts);
    untested.emplace_back("the layout and the bounds, which the problem does not state");
    return untested;
}

std::string add_comparison(const ProblemDefinition& definition, bool has_check_hook,
                           PackageTexts& texts) {
    if (definition.lacks_checker)
        throw InputError(
            definition.id +
            ": it allows several answers but has no checker, so a judge would reject right ones");
    std::optional<SourceFile> validator;
    std::vector<std::string> flags;
    if (const auto& checker = definition.checker) {
        validator = definition.checker_protocol == CheckerProtocol::kattis
                        ? *checker
                        : adapted_checker(*checker);
        flags = definition.checker_arguments;
    } else if (has_check_hook || definition.rule.order != AnswerRule::Order::tokens) {
        validator = validator_of_rule(
            definition, has_check_hook && definition.hooks ? &*definition.hooks : nullptr);
    } else {
        flags = default_validator_flags(definition.rule);
    }
    if (validator) add_program("output_validators", *validator, texts);
    std::string lines = fmt::format("validation: {}\n", validator ? "custom" : "default");
    if (!flags.empty())
        lines += fmt::format("validator_flags: {}\n",
                             python_string(fmt::to_string(fmt::join(flags, " "))));
    return lines;
}

}  // namespace ricochet
