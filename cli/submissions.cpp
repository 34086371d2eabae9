#include "cli/submissions.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/interrupt.h"
#include "base/messages/common.h"
#include "base/messages/libraries.h"
#include "base/messages/report.h"
#include "base/messages/repository.h"
#include "base/messages/skips.h"
#include "base/messages/source.h"
#include "base/text.h"
#include "cli/documents/document.h"
#include "cli/program_options.h"
#include "cli/repository_file.h"
#include "cli/sources.h"
#include "cli/unnamed_files.h"
#include "cli/weak_clues.h"
#include "problem/catalog/catalog.h"
#include "problem/packages/package.h"
#include "problem/recognition/recognition.h"
#include "problem/recognition/unnamed.h"
#include "runner/build/command_line.h"
#include "runner/languages/encoding.h"

namespace ricochet {
namespace {

struct RecognisedFile {
    fs::path path;
    std::string source;
    Recognition recognition;
    std::optional<EmbeddedSolution> embedded;  ///< of a document
    Message error;                             ///< why it cannot be read

    std::string extension() const { return embedded ? embedded->extension : lower_extension(path); }
    SourceClues code(std::string_view function = "solution") const {
        return {source, extension(), function};
    }
};

/// The files of one operand.
struct Neighbourhood {
    bool is_folder = false;
    std::set<std::string> named;  ///< the problems that they name
};

/// A problem that a file names. If it could not be opened, this has a stand-in and the cause.
struct OpenedProblem {
    Problems::Shared problem;
    Message error;
    bool is_bad_input = false;
    Message cannot_judge;  ///< why its files are skipped
};

/// A problem's own code is no submission, unless the user names it.
bool is_part_of_problem(const fs::path& file) {
    const std::string stem = lower_case(file.stem());
    return (stem == "reference" || stem == "brute" || stem == "hooks") &&
           fs::exists(fs::path(file).replace_filename("problem.toml"));
}

RecognisedFile read_and_recognise(const fs::path& path, const fs::path& root,
                                  Libraries& libraries) {
    RecognisedFile file{.path = path};
    try {
        file.source = read_source(path);
    } catch (const InputError& error) {
        file.error = message_of(error);
    }
    // With its zeros and its byte order mark, code in UTF-16 would be taken for a helper.
    std::erase_if(file.source, [](unsigned char byte) { return byte == 0 || byte >= 0xFE; });
    file.recognition = recognise(path, file.source, root, libraries);
    return file;
}

/// Whether --problem does not speak for this file. It does for all of a folder in which it is the
/// only hint, but in a repository it chooses among the files.
bool is_left_out(const RecognisedFile& file, const Neighbourhood& around, const Problem& chosen,
                 const Problems& problems) {
    const Recognition& recognition = file.recognition;
    if (problems.is_named(chosen, recognition.problem)) {
        return around.named.size() > 1 && recognition.kind == Recognition::Kind::skipped &&
               file.error.empty();
    }
    if (around.named.size() != 1) return around.named.size() > 1;
    const std::string& only = *around.named.begin();
    if (!problems.is_named(chosen, only)) return false;
    // Any program that names nothing has the reason "another site".
    if (chosen.signature().is_program())
        return only.starts_with(baekjoon_prefix) &&
               (recognition.has_title || recognition.kind == Recognition::Kind::skipped);
    return recognition.has_title || recognition.reason == msg::skip_other_site() ||
           recognition.kind == Recognition::Kind::baekjoon;
}

/// Gives each file of the operands its problem, or skips it.
class SubmissionFinder {
public:
    SubmissionFinder(const SubmissionOptions& options, Problems& problems, Report& report)
        : options_(options), problems_(problems), report_(report) {}

    std::vector<Submission> find() {
        for (const std::string& operand : options_.operands) {
            if (!operand.starts_with(builtin_prefix)) {
                add_sources(operand);
                continue;
            }
            if (std::ranges::count(problems_.chosen_or_default()->description().builtins,
                                   operand.substr(builtin_prefix.size()), &Builtin::name) == 0) {
                throw InputError(
                    fmt::format("{}: this problem has no such variant; `ricochet list` names those "
                                "that there are",
                                operand));
            }
            found_.push_back({Submission::Kind::builtin, operand, problems_.chosen_or_default()});
        }
        for (const std::string& line : options_.commands) {
            split_command_line(line);  // for its errors, before anything runs
            found_.push_back(
                {.kind = Submission::Kind::command,
                 .name = line,
                 .problem = problems_.chosen_or_default(),
                 .also_readable = {options_.allow_read.begin(), options_.allow_read.end()}});
        }
        skip_refuted();
        settle_problem_faults();
        return std::move(found_);
    }

private:
    static Submission submission_of(const RecognisedFile& file, Problems::Shared problem) {
        Submission made = source_submission(file.path, std::move(problem));
        made.error = file.error;
        const Signature& signature = made.problem->signature();
        if (!signature.is_program()) made.misfit = file.code(signature.name).misfit(signature);
        if (!file.embedded) return made;
        made.language = language_of("code" + file.embedded->extension);
        made.text = file.embedded->text;
        if (!file.embedded->note.empty()) made.notes.push_back(file.embedded->note);
        return made;
    }

    const OpenedProblem& open(const std::string& name) {
        const auto [entry, is_new] = opened_.try_emplace(name);
        OpenedProblem& opened = entry->second;
        try {
            if (is_new) opened.problem = problems_.open(name);
        } catch (const CannotJudge& error) {
            opened = {.problem = Problem::unavailable(name, error.message),
                      .cannot_judge = error.reason};
        } catch (const std::runtime_error& error) {
            throw_if_interrupted();
            opened = {Problem::unavailable(name, message_of(error)), message_of(error),
                      dynamic_cast<const InputError*>(&error) != nullptr};
        }
        return opened;
    }

    /// In a folder such a file is skipped. For one that the user has named, it is a mistake.
    bool skips_wrong_kind(const RecognisedFile& file, const Problem& problem, bool is_in_folder) {
        if (problem.signature().is_program() && file.code().reads_only_own_file()) {
            skip(file.path, msg::skip_reads_own_file());
            return true;
        }
        const Message wrong = wrong_kind(file.source, file.extension(), problem.signature());
        if (wrong.empty()) return false;
        if (!is_in_folder) throw InputError(msg::at_place(file.path.string(), wrong));
        skip(file.path, wrong);
        return true;
    }

    void add_to_recognised(const RecognisedFile& file, bool is_in_folder = true) {
        const OpenedProblem& opened = open(file.recognition.problem);
        if (!opened.cannot_judge.empty()) return skip(file.path, opened.cannot_judge);
        if (opened.error.empty() && skips_wrong_kind(file, *opened.problem, is_in_folder)) return;
        Submission added = submission_of(file, opened.problem);
        if (added.error.empty()) added.error = opened.error;
        if (file.recognition.is_tentative && added.error.empty()) tentative_.push_back(added);
        found_.push_back(std::move(added));
    }

    void add_for_baekjoon(const RecognisedFile& file, bool is_in_folder) {
        const std::string& id = file.recognition.problem;
        Libraries& libraries = problems_.libraries();
        if (catalog_entry(id) != nullptr || libraries.holder_of(id) != nullptr)
            return add_to_recognised(file, is_in_folder);
        skip(file.path, libraries.have_baekjoon_problems() ? msg::skip_outside_libraries()
                                                           : msg::skip_needs_library());
    }

    void skip_refuted() {
        if (tentative_.empty()) return;
        const std::set<std::string> refuted =
            failing_first_case(tentative_, options_, problems_.builder());
        for (const std::string& name : refuted) skip(name, msg::skip_weak_clue());
        std::erase_if(found_, [&](const Submission& each) { return refuted.contains(each.name); });
    }

    /// A mistake in the run's only problem is bad input. Among several, it stops just its files.
    void settle_problem_faults() {
        if (std::ranges::adjacent_find(found_, std::not_equal_to{}, &Submission::problem) ==
            found_.end()) {
            for (const auto& [name, opened] : opened_) {
                if (opened.is_bad_input) throw InputError(opened.error);
            }
            return;
        }
        for (Submission& submission : found_) {
            try {
                require_reference(*submission.problem);
            } catch (const InputError& error) {
                submission.error = message_of(error);
                submission.problem =
                    Problem::unavailable(submission.problem->description().id, submission.error);
            }
        }
    }

    /// Only a problem's folder or the options can give the function another name than the site's.
    std::string function_wanted_in(const fs::path& document) {
        if (problems_.chosen()) return problems_.chosen()->signature().name;
        const Recognition recognition = recognise(document, "");
        const bool in_folder = recognition.kind == Recognition::Kind::folder;
        return (in_folder ? problems_.open(recognition.problem) : problems_.chosen_or_default())
            ->signature()
            .name;
    }

    void add_document(const fs::path& path) {
        RecognisedFile file{.path = path,
                            .embedded = find_embedded_solution(path, function_wanted_in(path))};
        if (!file.embedded) return skip(path, msg::skip_no_solution());
        const SourceFile alike = as_source_file(path, *file.embedded);
        file.source = alike.text;
        file.recognition = recognise(alike.name, alike.text, {}, problems_.libraries());
        add(file, {});
    }

    void skip(const fs::path& file, const Message& reason) {
        report_.skipped.push_back({file, reason});
    }

    bool is_for_program(const Recognition& recognition) {
        if (problems_.chosen()) return problems_.chosen()->signature().is_program();
        if (recognition.kind == Recognition::Kind::baekjoon) return true;
        return (recognition.kind == Recognition::Kind::catalog ||
                recognition.kind == Recognition::Kind::folder) &&
               open(recognition.problem).problem->signature().is_program();
    }

    /// Programs for Baekjoon say nothing about which problem a function beside them solves.
    bool may_rival_unnamed(const Recognition& recognition) {
        if (recognition.kind != Recognition::Kind::baekjoon) return !recognition.problem.empty();
        return problems_.chosen() && problems_.chosen()->signature().is_program();
    }

    void add_sources(const std::string& operand) {
        const std::vector<fs::path> paths = find_sources(operand, report_, options_.repository);
        const bool is_folder = fs::is_directory(operand);
        if (!is_folder && is_document(operand) && access(operand.c_str(), R_OK) == 0)
            return add_document(operand);
        std::vector<RecognisedFile> files;
        Neighbourhood around{.is_folder = is_folder};
        for (const fs::path& path : paths) {
            if (is_folder && is_part_of_problem(path)) {
                skip(path, msg::skip_part_of_problem());
                continue;
            }
            RecognisedFile file =
                read_and_recognise(path, is_folder ? operand : "", problems_.libraries());
            // A library may lie within the repository.
            if (is_folder && file.recognition.kind == Recognition::Kind::baekjoon &&
                !problems_.chosen() && is_problem_folder(path.parent_path())) {
                skip(path, msg::skip_part_of_problem());
                continue;
            }
            const Language* language = language_of(path);
            if (language != nullptr && !language->takes_functions &&
                !is_for_program(file.recognition)) {
                skip(path, msg::skip_language());
                continue;
            }
            if (may_rival_unnamed(file.recognition)) around.named.insert(file.recognition.problem);
            files.push_back(std::move(file));
        }
        for (const RecognisedFile& file : files) add(file, around);
    }

    void add(const RecognisedFile& file, const Neighbourhood& around) {
        const Recognition& recognition = file.recognition;
        if (const Problems::Shared chosen = problems_.chosen()) {
            if (is_left_out(file, around, *chosen, problems_))
                return skip(file.path, recognition.reason.empty() ? msg::skip_other_problem()
                                                                  : recognition.reason);
            if (!skips_wrong_kind(file, *chosen, around.is_folder))
                found_.push_back(submission_of(file, chosen));
            return;
        }
        if (recognition.kind == Recognition::Kind::catalog ||
            recognition.kind == Recognition::Kind::folder)
            return add_to_recognised(file, around.is_folder);
        if (recognition.kind == Recognition::Kind::baekjoon)
            return add_for_baekjoon(file, around.is_folder);
        if (!file.error.empty()) return add_unreadable(file);
        if (recognition.kind == Recognition::Kind::untold) return add_unnamed(file, around);
        skip(file.path, recognition.reason);
    }

    /// Only a path that points away from the catalog shows that the file is none to judge.
    void add_unreadable(const RecognisedFile& file) {
        const Recognition& recognition = file.recognition;
        if (recognition.reason == msg::skip_other_site() ||
            recognition.reason == msg::skip_outside_catalog())
            return skip(file.path, recognition.reason);
        if (!recognition.problem.empty()) return add_to_recognised(file);
        found_.push_back(submission_of(file, Problem::unavailable("", file.error)));
    }

    void add_unnamed(const RecognisedFile& file, const Neighbourhood& around) {
        const bool among_others = std::ranges::any_of(
            around.named, [](const std::string& name) { return name != default_problem; });
        if (among_others) return skip(file.path, file.recognition.reason);
        Submission submission = submission_of(file, problems_.chosen_or_default());
        if (options_imply_default_problem(options_, *submission.problem))
            return found_.push_back(std::move(submission));
        const SourceClues code = file.code();
        const Likeness likeness = likeness_to_default_problem(code);
        // In a folder, these are helpers and the solutions of problems outside the catalog.
        const bool is_something_else =
            likeness == Likeness::unlike ||
            (likeness == Likeness::possible &&
             (file.recognition.has_title || code.reads_standard_input()));
        if (around.is_folder && is_something_else) return skip(file.path, file.recognition.reason);
        if (!proves_default_problem(submission, code, problems_)) ask_for_problem(file.path, code);
        found_.push_back(std::move(submission));
    }

    const SubmissionOptions& options_;
    Problems& problems_;
    Report& report_;
    std::map<std::string, OpenedProblem> opened_;
    std::vector<Submission> found_;
    std::vector<Submission> tentative_;  ///< those of them whose problem rests on a weak clue
};

}  // namespace

std::vector<Submission> find_submissions(const SubmissionOptions& options, Problems& problems,
                                         Report& report) {
    for (const std::string& path : options.allow_read) {
        if (options.commands.empty()) throw InputError("--allow-read applies only to a --command");
        if (!fs::exists(path))
            throw InputError(fmt::format("--allow-read {}: no such file or folder", path));
    }
    std::vector<Submission> found = SubmissionFinder(options, problems, report).find();
    std::ranges::stable_sort(report.skipped, {}, &SkippedFile::path);
    const auto waiting =
        std::ranges::count(report.skipped, msg::skip_needs_library(), &SkippedFile::reason);
    const std::vector<std::string> missing = libraries_not_added(options.repository);
    for (const std::string& url : missing)
        report.warnings.push_back(msg::library_not_added(options.repository.file, url));
    if (waiting > 0 && missing.empty())
        report.warnings.push_back(
            msg::library_would_judge(counted(waiting, msg::files), baekjoon_library));
    for (std::uint64_t position = 0; Submission & submission : found) {
        submission.position = position++;
    }
    return found;
}

void throw_nothing_judged(const SkippedFile& skipped) {
    throw InputError(
        fmt::format("nothing was judged; {} was skipped: {}. Name a file's problem with --problem, "
                    "and run another language with --command",
                    skipped.path, skipped.reason.english()));
}

}  // namespace ricochet
