#include "problem/backwards/backwards_program.h"

#include <fmt/ranges.h>

#include "base/text.h"
#include "base/vectors.h"
#include "problem/backwards/driver_files.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

const std::vector<std::string> validator_flags{"-std=gnu++20",
                                               "-w",
                                               "-Og",
                                               "-fno-pie",
                                               "-fwhole-program",
                                               "-D_GLIBCXX_ASSERTIONS",
                                               "-fsanitize-coverage=trace-pc"};

constexpr std::array backwards_files{DriverFile{"drawer.hpp", embedded::drawer_hpp},
                                     DriverFile{"enumeration.hpp", embedded::enumeration_hpp},
                                     DriverFile{"inputs.hpp", embedded::inputs_hpp},
                                     DriverFile{"isolation.hpp", embedded::isolation_hpp},
                                     DriverFile{"main.cpp", embedded::main_cpp},
                                     DriverFile{"mending.hpp", embedded::mending_hpp},
                                     DriverFile{"pattern.hpp", embedded::pattern_hpp},
                                     DriverFile{"reads.hpp", embedded::reads_hpp},
                                     DriverFile{"rules.hpp", embedded::rules_hpp},
                                     DriverFile{"shapes.hpp", embedded::shapes_hpp},
                                     DriverFile{"sites.hpp", embedded::sites_hpp},
                                     DriverFile{"spread.hpp", embedded::spread_hpp},
                                     DriverFile{"testlib.h", embedded::stand_in_hpp},
                                     DriverFile{"survey.hpp", embedded::survey_hpp},
                                     DriverFile{"text_reader.hpp", embedded::text_reader_hpp},
                                     DriverFile{"trial.hpp", embedded::trial_hpp},
                                     DriverFile{"variables.ld", embedded::variables_ld},
                                     DriverFile{"generator/random.h", embedded::random_h}};

std::string driver_key(const Toolchain& compiler) {
    static const std::string files = digest_of(backwards_files);
    return digest({files, fmt::format("{}", validator_flags), compiler.identity()});
}

/// A folder with the driver's object file, and with the stand-in precompiled as `testlib.h`.
const fs::path& backwards_driver(const Toolchain& compiler, Builder& builder) {
    return builder.shared(driver_key(compiler), [&](const fs::path& folder) {
        fs::create_directory(folder / "generator");
        write_driver_files(backwards_files, folder);
        builder.compile_driver(compiler, {"-std=gnu++20", "-O2", "-fno-pie", "-c", "main.cpp"},
                               folder);
        builder.compile_driver(compiler, joined(validator_flags, {"testlib.h"}), folder);
    });
}

}  // namespace

std::optional<Program> build_backwards(const SourceFile& validator, Builder& builder) {
    const Language* language = language_of(validator.name);
    if (language == nullptr || language->name != "cpp" || !contains(validator.text, "testlib.h"))
        return std::nullopt;
    const Toolchain& compiler = builder.toolchain(language->locate);
    const std::string key =
        digest({driver_key(compiler), validator.text, digest_of(validator.companions)});
    const SharedFolder built = builder.cached(key, [&](const fs::path& folder) {
        const fs::path& driver = backwards_driver(compiler, builder);
        write_file(folder / "validator.cpp", validator.text);
        const fs::path companions = write_companions(validator.companions, folder);
        const auto compiles = [&](const std::vector<std::string>& arguments) {
            return builder.compile(compiler, arguments, folder, {driver}).succeeded();
        };
        if (compiles(joined(validator_flags, {"-I", driver, "-I", companions, "-include",
                                              driver / "testlib.h", "-c", "validator.cpp"})) &&
            compiles({"-no-pie", "-s", driver / "main.o", "validator.o", "-T",
                      driver / "variables.ld", "-Wl,--wrap=main,--wrap=exit,--wrap=__cxa_atexit",
                      "-o", "backwards"}))
            fs::permissions(folder / "backwards", fs::perms::owner_exec, fs::perm_options::add);
        fs::remove(folder / "validator.o");
        remove_companions(folder);
    });
    if (!fs::exists(built->path() / "backwards")) return std::nullopt;
    return Program{.standalone = {built->path() / "backwards"},
                   .environment = compiler.environment,
                   .readable = joined(compiler.readable, {built->path()}),
                   .files = built,
                   .stack_bytes = Limits{}.stack()};
}

}  // namespace ricochet
