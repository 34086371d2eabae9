#include <fmt/format.h>
#include <toml++/toml.h>
#include <algorithm>
#include <array>

#include "base/errors.h"
#include "base/text.h"
#include "problem/packages/declarations.h"
#include "problem/packages/package.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

constexpr const char* info_file = "info.toml";
constexpr std::uint64_t library_checker_memory = 1024 * mebibyte;
constexpr std::int64_t most_tests_of_a_generator = 1000;

bool is_library_checker(const fs::path& folder) {
    std::error_code absent;
    return fs::exists(folder / info_file, absent);
}

toml::table parse_info(const PackageFiles& files) {
    const std::string text = files.text(info_file);
    const std::string shown = files.folder() / info_file;
    // toml++ does not limit the depth of keys such as `a.b.c`, and would run out of stack.
    constexpr std::ptrdiff_t most_dots = 10'000;
    if (std::ranges::count(text, '.') > most_dots)
        throw InputError(fmt::format("{}: there are over {} dots", shown, most_dots));
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(
            fmt::format("{}:{}: {}", shown, error.source().begin.line, error.description()));
    }
}

std::string library_checker_title(const fs::path& folder) {
    return parse_info(PackageFiles(folder))["title"].value_or("");
}

class LibraryCheckerReader {
public:
    LibraryCheckerReader(const PackageFiles& files, ProblemDefinition& definition)
        : files_(files), definition_(definition) {}

    void read() {
        definition_.title = info_["title"].value_or("");
        definition_.time_limit =
            stated_time(required<double>(info_, "timelimit"), files_.folder() / info_file);
        definition_.memory_limit = library_checker_memory;
        definition_.solutions.push_back({program("sol/correct.cpp"), {Verdict::accepted}});
        definition_.reference = definition_.solutions.back().file;
        definition_.checker = program(info_["checker"].value_or("checker.cpp"));
        definition_.validators.push_back({program(info_["verifier"].value_or("verifier.cpp"))});
        for (const toml::table* test : tables("tests")) add_tests(*test);
        if (definition_.stored_cases.empty()) fail(info_, "there are no [[tests]]");
        for (const toml::table* solution : tables("solutions")) add_declared(*solution);
    }

private:
    [[noreturn]] void fail(const toml::node& node, std::string_view cause) const {
        throw InputError(fmt::format("{}:{}: {}", (files_.folder() / info_file).string(),
                                     node.source().begin.line, cause));
    }

    template <typename Wanted>
    Wanted required(const toml::table& table, std::string_view key) const {
        if (const std::optional<Wanted> value = table[key].value<Wanted>()) return *value;
        fail(table.contains(key) ? *table.get(key) : table,
             fmt::format("`{}` must be given as {}", key,
                         std::is_arithmetic_v<Wanted> ? "a number" : "a string"));
    }

    std::vector<const toml::table*> tables(std::string_view key) const {
        std::vector<const toml::table*> found;
        const toml::node* node = info_.get(key);
        if (node == nullptr) return found;
        if (!node->is_array()) fail(*node, fmt::format("write each of these as [[{}]]", key));
        for (const toml::node& item : *node->as_array()) {
            if (!item.is_table()) fail(item, fmt::format("write each of these as [[{}]]", key));
            found.push_back(item.as_table());
        }
        return found;
    }

    /// The collection's own script writes this file, so no checkout has it.
    std::string parameters_header() const {
        std::string header;
        const toml::table* parameters = info_["params"].as_table();
        if (parameters == nullptr) return header;
        for (const auto& [key, value] : *parameters) {
            header += fmt::format("#define {} ", key.str());
            if (const auto* integer = value.as_integer()) {
                header += fmt::format("(long long){}\n", integer->get());
            } else if (const auto* real = value.as_floating_point()) {
                header += fmt::format("{:#}\n", real->get());
            } else if (const auto* text = value.as_string()) {
                header += fmt::format("\"{}\"\n", text->get());
            } else {
                fail(value, "a parameter must be a number or a string");
            }
        }
        return header;
    }

    SourceFile program(const fs::path& name) const {
        // Problems lie in a folder for their category, or directly in the collection.
        static const std::array<fs::path, 3> include_folders{"../../common", "../common", "common"};
        SourceFile source = files_.source(name, include_folders);
        source.companions[fs::path("params.h").lexically_relative(name.parent_path())] =
            parameters_;
        return source;
    }

    void add_tests(const toml::table& test) {
        const fs::path file = fs::path("gen") / required<std::string>(test, "name");
        const auto count = required<std::int64_t>(test, "number");
        if (count < 0 || count > most_tests_of_a_generator)
            fail(test, fmt::format("`number` must be from 0 to {}", most_tests_of_a_generator));
        const bool is_stored = file.extension() == ".in";
        const SourceFile generator = is_stored ? SourceFile{} : program(file);
        for (std::int64_t number = 0; number < count; ++number) {
            StoredCase& stored = definition_.stored_cases.emplace_back();
            stored.name = fmt::format("{}_{:02}", file.stem().string(), number);
            stored.is_example = file.stem() == "example";
            if (is_stored) {
                stored.input = files_.checked(file.parent_path() / (stored.name + ".in"));
            } else if (file.extension() == ".py") {
                stored.input = ToolCall{generator};
            } else {
                stored.input = ToolCall{generator, {std::to_string(number)}};
            }
        }
    }

    void add_declared(const toml::table& solution) {
        const fs::path file = fs::path("sol") / required<std::string>(solution, "name");
        if (file.filename() == "correct.cpp") return;
        if (solution["function"].value_or(false))
            return leave_out(file, "it is a function for a grader", definition_);
        std::string names = solution["expect"].value_or("AC");
        if (verdicts_named(names).empty()) fail(solution, "`expect` must be AC, WA, TLE or RE");
        for (const auto& [key, name] :
             {std::pair{"allow_wa", " WA"}, {"allow_tle", " TLE"}, {"allow_re", " RE"}}) {
            if (solution[key].value_or(false)) names += name;
        }
        add_solution(program(file), verdicts_named(names), definition_);
    }

    const PackageFiles& files_;
    ProblemDefinition& definition_;
    toml::table info_ = parse_info(files_);
    std::string parameters_ = parameters_header();
};

void read_library_checker(const PackageFiles& files, ProblemDefinition& definition) {
    LibraryCheckerReader(files, definition).read();
}

}  // namespace

extern const PackageFormat library_checker_format{"Library Checker", is_library_checker,
                                                  library_checker_title, read_library_checker};

}  // namespace ricochet
