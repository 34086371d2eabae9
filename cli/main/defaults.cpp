#include "cli/main/defaults.h"

#include <algorithm>

#include "cli/main/subcommands.h"
#include "cli/repository_file.h"

namespace ricochet {
namespace {

void set_default(CLI::App& command, const DefaultOption& given) {
    CLI::Option* option = command.get_option_no_throw(given.flag);
    if (option == nullptr || option->count() > 0) return;
    try {
        option->add_result(given.value)->run_callback();
    } catch (const std::runtime_error& error) {
        throw InputError(fmt::format("{}: {}", given.place, error.what()));
    }
}

/// `judge` takes them all, so a mistake shows whatever the command and its own options are.
void check_defaults(const std::vector<DefaultOption>& defaults) {
    if (defaults.empty()) return;
    CLI::App judge;
    Options unused;
    std::ranges::find(subcommands(), &run_judge, &Subcommand::run)->declare({judge, unused});
    for (const DefaultOption& each : defaults) set_default(judge, each);
}

/// A replay must show its very input, and saved cases must all run. To the other commands than
/// `judge`, --seconds is the length of a search.
bool is_meant_for(std::string_view flag, const CLI::App& command, const Options& options) {
    if (flag == "--shrink-seconds") return options.case_id.empty();
    return flag != "--seconds" || (command.get_name() == "judge" && options.cases.empty());
}

}  // namespace

void apply_repository_file(CLI::App& command, Options& options) {
    if (command.get_option_no_throw("--no-config") == nullptr || options.repository.no_config)
        return;
    // A report may be kept anywhere.
    const bool names_reports = command.get_name() == "report";
    RepositoryFile file =
        find_repository_file(names_reports ? std::vector<std::string>() : options.operands);
    check_defaults(file.defaults);
    for (const DefaultOption& each : file.defaults) {
        if (is_meant_for(each.flag, command, options)) set_default(command, each);
    }
    options.libraries.insert(options.libraries.end(), file.library_folders.begin(),
                             file.library_folders.end());
    options.repository = std::move(file.options);
}

}  // namespace ricochet
