#include "cli/submissions.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/documents/document.h"
#include "cli/sources.h"
#include "problem/catalog/catalog.h"
#include "problem/recognition/recognition.h"
#include "problem/ricochet/ricochet_problem.h"
#include "runner/build/command_line.h"

namespace ricochet {
namespace {

struct ToldFile {
    fs::path path;
    Recognition told;
    std::optional<EmbeddedSolution> embedded;  ///< of a document
};

/// A problem's own code is no submission, unless the user names it.
bool is_part_of_problem(const fs::path& file) {
    const fs::path stem = file.stem();
    return (stem == "reference" || stem == "brute" || stem == "hooks") &&
           fs::exists(fs::path(file).replace_filename("problem.toml"));
}

Recognition recognise_file(const fs::path& file, const fs::path& root) {
    try {
        return recognise(file, read_file(file, max_source_bytes), root);
    } catch (const InputError&) {
        return {.reason = "it cannot be read"};
    }
}

bool is_same_problem(const std::string& told, const Problem& problem) {
    std::error_code no_folder;
    const std::string& id = problem.description().id;
    return told == id || fs::equivalent(told, id, no_folder);
}

/// Gives each file of the operands its problem, or skips it.
class SubmissionFinder {
public:
    SubmissionFinder(const Options& options, Problems& problems, Report& report)
        : options_(options), problems_(problems), report_(report) {}

    std::vector<Submission> find() {
        for (const std::string& operand : options_.operands) {
            if (!operand.starts_with(builtin_prefix)) {
                add_sources(operand);
                continue;
            }
            if (std::ranges::count(default_problem()->builtins(),
                                   operand.substr(builtin_prefix.size()),
                                   &Problem::Builtin::name) == 0) {
                throw InputError(
                    fmt::format("{}: this problem has no such variant; `ricochet list` names those "
                                "of Ricochet Robot",
                                operand));
            }
            found_.push_back({Submission::Kind::builtin, operand, default_problem()});
        }
        for (const std::string& line : options_.commands) {
            split_command_line(line);  // for its errors, before anything runs
            found_.push_back(
                {.kind = Submission::Kind::command,
                 .name = line,
                 .problem = default_problem(),
                 .also_readable = {options_.allow_read.begin(), options_.allow_read.end()}});
        }
        return std::move(found_);
    }

private:
    Problems::Shared default_problem() {
        return problems_.chosen() ? problems_.chosen() : ricochet_problem();
    }

    void add(const ToldFile& file, Problems::Shared problem) {
        Submission& added = found_.emplace_back(source_submission(file.path, std::move(problem)));
        if (!file.embedded) return;
        added.language = language_of("code" + file.embedded->extension);
        added.text = file.embedded->text;
        if (!file.embedded->note.empty()) added.notes.push_back(file.embedded->note);
    }

    /// Only a problem's folder or the options can give the function another name than the site's.
    std::string function_wanted_in(const fs::path& document) {
        if (problems_.chosen()) return problems_.chosen()->signature().name;
        const Recognition told = recognise(document, "");
        const bool in_folder = told.kind == Recognition::Kind::folder;
        return (in_folder ? problems_.open(told.problem) : ricochet_problem())->signature().name;
    }

    void add_document(const fs::path& path) {
        ToldFile file{.path = path,
                      .embedded = find_embedded_solution(path, function_wanted_in(path))};
        if (!file.embedded) return skip(path, skip_reason::no_solution);
        const SourceFile alike = as_source_file(path, *file.embedded);
        file.told = recognise(alike.name, alike.text);
        problems_.chosen() ? add_to_chosen(file, false) : add_as_told(file, false);
    }

    void skip(const fs::path& file, std::string_view reason) {
        report_.skipped.push_back({file, std::string(reason)});
    }

    void add_sources(const std::string& operand) {
        const std::vector<fs::path> paths = find_sources(operand, report_);
        const bool is_folder = fs::is_directory(operand);
        if (!is_folder && is_document(operand)) return add_document(operand);
        std::vector<ToldFile> files;
        std::set<std::string> named;
        for (const fs::path& path : paths) {
            if (is_folder && is_part_of_problem(path)) {
                skip(path, "it is part of a problem");
                continue;
            }
            const ToldFile& file =
                files.emplace_back(ToldFile{path, recognise_file(path, is_folder ? operand : "")});
            if (!file.told.problem.empty()) named.insert(file.told.problem);
        }
        const bool several = named.size() > 1;
        named.erase(std::string(ricochet_robot_number));
        for (const ToldFile& file : files) {
            if (problems_.chosen()) {
                add_to_chosen(file, several);
            } else {
                add_as_told(file, !named.empty());
            }
        }
    }

    void add_to_chosen(const ToldFile& file, bool among_several) {
        const Problems::Shared problem = problems_.chosen();
        const Recognition& told = file.told;
        if (!among_several ||
            (told.kind != Recognition::Kind::skipped && is_same_problem(told.problem, *problem))) {
            add(file, problem);
        } else {
            skip(file.path, told.reason.empty() ? "it solves another problem" : told.reason);
        }
    }

    void add_as_told(const ToldFile& file, bool among_others) {
        const Recognition& told = file.told;
        const bool may_be_ricochet =
            told.kind == Recognition::Kind::untold || told.problem == ricochet_robot_number;
        if (told.kind == Recognition::Kind::catalog || told.kind == Recognition::Kind::folder) {
            add(file, problems_.open(told.problem));
        } else if (may_be_ricochet && !among_others) {
            add(file, ricochet_problem());
        } else {
            skip(file.path, told.reason);
        }
    }

    const Options& options_;
    Problems& problems_;
    Report& report_;
    std::vector<Submission> found_;
};

}  // namespace

std::vector<Submission> find_submissions(const Options& options, Problems& problems,
                                         Report& report) {
    for (const std::string& path : options.allow_read) {
        if (options.commands.empty()) throw InputError("--allow-read applies only to a --command");
        if (!fs::exists(path))
            throw InputError(fmt::format("--allow-read {}: no such file or folder", path));
    }
    std::vector<Submission> found = SubmissionFinder(options, problems, report).find();
    std::ranges::stable_sort(report.skipped, {}, &SkippedFile::path);
    for (std::uint64_t position = 0; Submission & submission : found) {
        submission.position = position++;
    }
    return found;
}

void throw_nothing_judged(const SkippedFile& skipped) {
    throw InputError(
        fmt::format("nothing was judged; {} was skipped: {}. Name a file's problem with --problem, "
                    "and run another language with --command",
                    skipped.path, skipped.reason));
}

}  // namespace ricochet
