#include <fmt/format.h>

#include "base/errors.h"
#include "base/interrupt.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/repository_file.h"
#include "problem/library/store.h"
#include "report/wording/quantities.h"
#include "report/wording/terminal.h"

namespace ricochet {
namespace {

std::string describe_library(const std::string& name) {
    AddedLibrary added = open_added_library(name);
    const LibraryRecord& record = added.record;
    return printable(fmt::format("{}  {}  {}{}{:.10}", name,
                                 counted(added.library.titles().size(), "problem"), record.source,
                                 record.commit.empty() ? "" : " at ", record.commit)) +
           '\n';
}

/// One library's fault does not stop the work on the others.
ExitCode for_each_library(const std::vector<std::string>& names, ProgressLine& progress,
                          const std::function<std::string(const std::string&)>& work) {
    if (names.empty()) print("No library has been added; `ricochet library add URL` adds one.\n");
    ExitCode code = ExitCode::passed;
    for (const std::string& name : names) {
        try {
            const std::string done = work(name);
            progress.erase();
            print(done);
        } catch (const InputError& error) {
            progress.erase();
            print_error(error.what());
            code = ExitCode::bad_input;
        }
    }
    return code;
}

}  // namespace

ExitCode run_library(const Options& options) {
    const std::string& action = options.operands.front();
    std::vector<std::string> names(options.operands.begin() + 1, options.operands.end());
    ProgressLine progress;
    if (action == "list" && names.empty())
        return for_each_library(added_library_names(), progress, describe_library);
    if (action == "add" && names.empty()) {
        const RepositoryOptions repository = find_repository_file({}).options;
        names = repository.library_urls;
        if (names.empty() && !repository.file.empty()) {
            print(printable(repository.file) + " names no library to download.\n");
            return ExitCode::passed;
        }
    }
    if (action != "update" && (names.empty() || (action != "add" && action != "remove"))) {
        throw InputError(
            "write `ricochet library add URL|FOLDER`, `list`, `update [NAME...]` or `remove "
            "NAME...`");
    }
    catch_interrupts();  // from here on there may be half a download to remove
    LibraryStore store(progress.reporter());
    if (names.empty()) names = added_library_names();
    return for_each_library(names, progress, [&](const std::string& given) {
        if (action == "add") return "Added " + describe_library(store.add(given));
        const std::string name = store.name_for(given);
        if (action == "update") {
            const bool is_newer = store.update(name);
            return (is_newer ? "Updated " : "Up to date: ") + describe_library(name);
        }
        store.remove(name);
        return fmt::format("Removed {}\n", printable(name));
    });
}

}  // namespace ricochet
