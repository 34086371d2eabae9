#include "cli/main/subcommands.h"

#include <array>
#include <limits>

namespace ricochet {
namespace {

constexpr double most_seconds = 1e7;
constexpr auto largest = std::numeric_limits<std::uint64_t>::max();

void declare_language(const Declare& d) {
    const auto parse_language = [&language = d.options.language](const std::string& given) {
        const std::string code = lower_case(given);
        if (code != "ko" && code != "en") {
            throw InputError(fmt::format("--lang takes ko or en, not `{}`", given));
        }
        language = code == "ko" ? HumanLanguage::korean : HumanLanguage::english;
    };
    d.parsed("--lang", "ko|en", parse_language,
             "The report's language (on a terminal the locale's, else en)");
}

void declare_output(const Declare& d) {
    d.text("--format", "FORMAT", d.options.format,
           "text, json, markdown, junit, html or github (by --output's extension, else text)");
    d.text("--output", "FILE", d.options.output, "Write the report there, and the text to stdout");
    declare_language(d);
}

void declare_no_config(const Declare& d) {
    d.flag("--no-config", d.options.repository.no_config, "Do not read ricochet.toml");
}

void declare_libraries(const Declare& d) {
    declare_no_config(d);
    d.texts("--library", "DIR", d.options.libraries,
            "Look for problems in this folder too, before the added libraries");
}

CLI::Option* declare_problem(const Declare& d) {
    declare_libraries(d);
    d.flag("--no-sandbox", d.options.no_sandbox, "Run code unconfined: only code that you trust");
    return d.text("--problem", "P", d.options.problem,
                  "A problem's folder, id (42626, boj/1260) or link (the file's own, or 169199)");
}

void declare_against(const Declare& d) {
    CLI::Option* problem = declare_problem(d);
    CLI::Option* against =
        d.text("--against", "FILE", d.options.against, "Compare with this solution's answers");
    d.text("--constraints", "TEXT", d.options.constraints,
           "The valid inputs, as in \"1 <= len(a) <= 100; 0 <= a[i] <= 9\"")
        ->needs(against)
        ->excludes(problem);
    d.text("--signature", "TEXT", d.options.signature,
           "As in \"int solution(int[] a)\" (read from a file that declares types)")
        ->needs(against)
        ->excludes(problem);
    d.text("--input", "NOTATION", d.options.input,
           "How a program's input is laid out, as in \"n; a[n]\"")
        ->needs(against)
        ->excludes("--problem", "--signature");
    d.text("--generator", "FILE", d.options.generator,
           "Prints a program's input; its argument is a seed")
        ->needs(against)
        ->excludes("--problem", "--signature", "--input", "--constraints");
    d.text("--validator", "FILE", d.options.validator,
           "Reads a program's input, and exits with 0 if it is valid");
    d.text("--compare", "RULE", d.options.compare,
           "exact, unordered or unordered-deep; for programs tokens, lines or unordered");
    d.number("--tolerance", "ERROR", d.options.tolerance, 0, 1,
             "The absolute or relative error that a real number may have");
    d.text("--checker", "FILE", d.options.checker,
           "Takes other right answers: Python with `check`, or for programs one like testlib's");
}

void declare_jobs(const Declare& d) {
    d.number("--jobs", "N", d.options.jobs, 1, 256, "Processes at once (the number of cores)");
}

void declare_stream(const Declare& d) {
    d.text("--family", "F", d.options.family,
           "One family of inputs (a mix); `ricochet list` names them");
    d.text("--size", "SIZE", d.options.size,
           "RxC for a board, else a number of items (a mix, small first)");
    d.number("--seed", "S", d.options.seed, 0, largest, "The same seed gives the same inputs (1)");
    d.number("--count", "N", d.options.count, 1, largest, "How many inputs");
}

void declare_limits(const Declare& d) {
    Options& o = d.options;
    d.number("--time-limit", "SECONDS", o.time_limit, 0.01, most_seconds,
             "For each case (the problem's, mostly 10)");
    d.number("--memory-limit", "MIB", o.memory_limit, 1, 1 << 20,
             "For each case (the problem's, mostly 1024)");
    d.number("--output-limit", "MIB", o.output_limit, 1, 1 << 20, "For each case (64)");
    d.number("--thread-limit", "N", o.thread_limit, 1, 1 << 20, "For each case (2048)");
}

void declare_running(const Declare& d) {
    Options& o = d.options;
    d.operands("SUBMISSION", 0, largest, "A source file, a folder of them, or builtin:NAME");
    d.texts("--command", "LINE", o.commands,
            "A program that reads an input on stdin and prints the answer");
    d.texts("--allow-read", "PATH", o.allow_read, "Let a --command read this too");
    declare_against(d);
    declare_jobs(d);
    declare_limits(d);
    d.number("--shrink-seconds", "T", o.shrink_seconds, 0, most_seconds,
             "Time to look for a smaller failing input (10)");
    declare_output(d);
}

void declare_what_fails(const Declare& d) {
    const auto parse = [&fail_on = d.options.fail_on](const std::string& given) {
        const auto* name = std::ranges::find(severity_names, lower_case(given));
        if (name == severity_names.end())
            throw InputError(
                fmt::format("--fail-on takes common, rare or limits, not `{}`", given));
        fail_on = static_cast<Severity>(name - severity_names.begin());
    };
    d.parsed("--fail-on", "SEVERITY", parse,
             "Exit with 1 only for this or worse: common, rare or limits (limits)");
    d.text("--baseline", "REPORT.json", d.options.baseline,
           "Exit with 1 only for a failure that this report does not have");
}

void declare_verdicts(const Declare& d) {
    declare_running(d);
    declare_what_fails(d);
    d.text("--save", "DIR", d.options.save, "Keep each failing case there, for judge --cases");
    d.flag("--cold", d.options.cold, "Start a new process for every case, as the site does");
    const auto parse_shard = [&shard = d.options.shard](std::string_view given) {
        shard.index = parse_number<int>(take_until(given, '/')).value_or(0);
        shard.count = parse_number<int>(given).value_or(0);
        if (shard.index < 1 || shard.index > shard.count)
            throw InputError("--shard takes I/N with I from 1 to N, as in 2/4");
    };
    d.parsed("--shard", "I/N", parse_shard, "Do part I of N; `ricochet report` merges the parts");
}

void declare_solve(const Declare& d) {
    d.operands("INPUT", 0, 1, "A file; none or - is stdin");
    declare_problem(d);
    d.text("--solver", "NAME", d.options.solver, "A variant from `ricochet list` (bitboard)");
    d.flag("--path", d.options.path, "Draw a shortest route too");
    d.text("--output", "FILE", d.options.output,
           "Write the result there too; NAME.svg gets a picture");
}

void declare_check(const Declare& d) {
    d.operands("INPUT", 0, largest,
               "A file, or - for stdin; with --testlib: INPUT OUTPUT ANSWER [REPORT]");
    declare_problem(d);
    CLI::Option* answer = d.text("--answer", "VALUE", d.options.answer, "Check this answer too");
    CLI::Option* testlib =
        d.flag("--testlib", d.options.testlib, "Act as a testlib checker, with its exit codes")
            ->excludes(answer);
    d.flag("--appes", d.options.appes, "Write REPORT as XML; -appes works too")->needs(testlib);
    for (const char* name : {"--testset", "--group"}) {
        d.parsed(
             name, "NAME", [](const std::string&) {}, "Ignored; judges pass it to a checker")
            ->needs(testlib);
    }
}

void declare_gen(const Declare& d) {
    declare_problem(d);
    declare_stream(d);
    d.flag("--suite", d.options.suite, "The cases that `judge` runs")
        ->excludes("--family", "--size", "--seed", "--count");
    d.text("--out", "DIR", d.options.out, "Write NAME.in and NAME.out there");
}

void declare_judge(const Declare& d) {
    d.text("--cases", "DIR", d.options.cases, "Run the cases saved there, not the suite");
    d.text("--case", "ID", d.options.case_id,
           "Run just this case: an id, a file or the input itself");
    d.number("--seconds", "T", d.options.seconds, 0.01, most_seconds,
             "A file whose calls take longer runs only its first cases (6)");
    declare_verdicts(d);
    d.flag("--fresh", d.options.fresh, "Judge again what has not changed since an earlier run");
    d.flag("--watch", d.options.watch, "Judge again on every save, the last failing case first")
        ->excludes("--shard", "--command");
}

void declare_stress(const Declare& d) {
    d.number("--seconds", "T", d.options.seconds, 0.01, most_seconds,
             "For each submission (10; no end with --count)");
    declare_stream(d);
    declare_verdicts(d);
}

void declare_run(const Declare& d) {
    const auto take_file = [&files = d.options.operands](const std::string& name) {
        files = {name};
    };
    d.parsed("FILE", "", take_file, "A source file, a notebook or Markdown")->required();
    d.text("INPUT", "", d.options.case_id, "A file, - for stdin, a case id or the input itself")
        ->required();
    declare_against(d);
    declare_limits(d);
    declare_language(d);
}

void declare_slowest(const Declare& d) {
    d.number("--seconds", "T", d.options.seconds, 0.01, most_seconds, "For the search (10)");
    d.number("--seed", "S", d.options.seed, 0, largest,
             "Another seed starts from other inputs (1)");
    d.text("--save", "DIR", d.options.save, "Keep the slowest input there, for judge --cases");
    declare_running(d);
}

void declare_compare(const Declare& d) {
    d.number("--seconds", "T", d.options.seconds, 0.01, most_seconds,
             "For timing, after judging (20)");
    d.number("--max-slowdown", "RATIO", d.options.max_slowdown, 1, 1e6,
             "Exit with 1 if one is this much slower than the first");
    d.number("--max-workload-slowdown", "RATIO", d.options.max_workload_slowdown, 1, 1e6,
             "The same if it is so on any one workload");
    declare_running(d);
}

void declare_gate(const Declare& d) {
    d.operands("PROGRAMS", 2, 2, "BASELINE and CANDIDATE: Google Benchmark executables");
    d.number("--seconds", "T", d.options.seconds, 0.01, most_seconds,
             "The most time to take (600)");
    d.number("--max-slowdown", "RATIO", d.options.max_slowdown, 1, 1e6,
             "Exit with 1 if a benchmark is this much slower (1.1)");
    d.text("--filter", "REGEX", d.options.filter, "Only these benchmarks");
    d.number("--jobs", "N", d.options.jobs, 1, 256, "The most cores to use, a pair on each (4)");
    d.flag("--in-turns", d.options.in_turns,
           "Run one process at a time, as for a shared file or port")
        ->excludes("--jobs");
    declare_output(d);
}

void declare_report(const Declare& d) {
    d.operands("REPORT.json", 1, largest, "One report, or those of all shards of a run");
    declare_what_fails(d);
    declare_no_config(d);
    declare_output(d);
}

void declare_verify(const Declare& d) {
    d.operands("PROBLEM", 0, largest, "A folder, an id or a link (the whole catalog)");
    declare_libraries(d);
    d.flag("--quick", d.options.quick,
           "Only the examples and small inputs, without the sanitizers");
    declare_jobs(d);
    d.flag("--no-sandbox", d.options.no_sandbox, "Run code unconfined: only code that you trust");
}

void declare_export(const Declare& d) {
    d.operands("PROBLEM", 1, 1, "A problem for programs: a folder, an id or a link");
    d.text("--format", "FORMAT", d.options.format, "kattis, which DOMjudge loads too (kattis)");
    d.text("--out", "DIR", d.options.out, "A new or empty folder for the package")->required();
    declare_libraries(d);
    declare_jobs(d);
    d.flag("--no-sandbox", d.options.no_sandbox, "Run code unconfined: only code that you trust");
}

void declare_new(const Declare& d) {
    d.operands("DIR", 1, 1, "The folder for the problem");
    d.text("--from", "FILE", d.options.from,
           "A statement, such as BaekjoonHub's README.md, or a solution");
    d.text("--cases", "DIR", d.options.cases, "A program's samples: NAME.in with NAME.out");
}

void declare_list(const Declare& d) {
    d.operands("WORDS", 0, largest,
               "`problems` lists the catalog and the libraries; more words search by id or title");
    declare_libraries(d);
}

void declare_library(const Declare& d) {
    d.operands(
        "ACTION", 1, largest,
        "add [URL|FOLDER] (those of ricochet.toml), list, update [NAME...] or remove NAME...");
}

void declare_doctor(const Declare& d) {
    d.flag("--no-sandbox", d.options.no_sandbox, "Try only the toolchains");
}

constexpr auto all_subcommands = std::to_array<Subcommand>({
    {"judge", "Run submissions on the fixed suite", "judge Solution.java", declare_judge,
     run_judge},
    {"stress", "Search for the smallest input that breaks a submission",
     "stress mine.py --seconds 30 --save cases", declare_stress, run_stress},
    {"run", "Run one input, and show the answer and all that was printed",
     "run mine.py '[\"R..\", \"...\", \"..G\"]'", declare_run, run_one_input},
    {"slowest", "Search for the input that takes longest, and show how time grows",
     "slowest mine.py --save cases", declare_slowest, run_slowest},
    {"compare", "Rank submissions by speed on the largest inputs",
     "compare old.cpp new.cpp builtin:bitboard", declare_compare, run_compare},
    {"gate", "Fail if a benchmark program has become slower",
     "gate old/bench new/bench --max-slowdown 1.2", declare_gate, run_gate},
    {"solve", "Print the answer for an input", "solve board.txt --path", declare_solve, run_solve},
    {"check", "Check an input, and an answer for it", "check board.txt --answer 7", declare_check,
     run_check},
    {"gen", "Generate inputs", "gen --family deep --size 20x20 --seed 3", declare_gen, run_gen},
    {"verify", "Check a problem's examples, reference and submissions", "verify my-problem",
     declare_verify, run_verify},
    {"export", "Write a problem and its suite as a package for another judge",
     "export my-problem --format kattis --out myproblem", declare_export, run_export},
    {"report", "Merge JSON reports, or render one in another format",
     "report shard-*.json --output report.html", declare_report, run_report},
    {"new", "Start a problem from a statement or a solution", "new my-problem --from README.md",
     declare_new, run_new},
    {"list", "List the catalog's problems, or the solvers, families and languages", "list problems",
     declare_list, run_list},
    {"library", "Add, list, update or remove collections of other people's problems",
     "library add https://github.com/testcase-ac/testcase-ac", declare_library, run_library},
    {"doctor", "Try the sandbox and each toolchain", "doctor", declare_doctor, run_doctor},
});

}  // namespace

std::span<const Subcommand> subcommands() {
    return all_subcommands;
}

}  // namespace ricochet
