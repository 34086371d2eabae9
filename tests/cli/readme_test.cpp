// The READMEs' examples, run in a folder that holds the sample submissions.

#include <gmock/gmock.h>

#include <regex>

#include "base/text.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

/// The contents of each fenced block of this language.
std::vector<std::string> blocks(std::string_view language, const char* page = "README.md") {
    const std::string readme = read_file(source_folder / page);
    const std::string fence = std::string("```").append(language).append("\n");
    std::vector<std::string> found;
    for (std::size_t at = readme.find(fence); at != std::string::npos;
         at = readme.find(fence, at)) {
        at += fence.size();
        found.push_back(readme.substr(at, readme.find("```", at) - at));
    }
    return found;
}

/// The share of inputs that fail moves with every change of the generator, which makes no page
/// wrong.
std::string without_shares(const std::string& text) {
    static const std::regex share(R"(\d+ of \d+ ordinary inputs \(\d+%|입력 \d+개 중 \d+개\(\d+%)");
    return std::regex_replace(text, share, "");
}

class Readme : public testing::Test {
protected:
    Readme() {
        for (const char* name : {"solutions", "examples"}) {
            fs::create_directory_symlink(source_folder / name, test_folder.path() / name);
        }
        for (const fs::path& folder :
             {submissions_folder, source_folder / "examples/max-subarray/submissions",
              source_folder / "examples/rising-run/submissions/wrong_answer"}) {
            for (const auto& entry : fs::recursive_directory_iterator(folder)) {
                if (entry.is_regular_file())
                    fs::copy_file(entry, test_folder.path() / entry.path().filename());
            }
        }
        fs::copy(source_folder / "tests/data/repository", test_folder.path() / "repository",
                 fs::copy_options::recursive);
    }

    /// A block of the console shows a command and the start of what it prints.
    void expect_as_shown(std::string_view session, const std::string& folder) const {
        session.remove_prefix(std::string_view("$ ").size());
        const std::string command(take_until(session, '\n'));
        EXPECT_THAT(without_shares(test_folder.shell("cd " + folder + " && " + command).out),
                    testing::StartsWith(without_shares(std::string(session))));
    }

    TestFolder test_folder;
};

TEST_F(Readme, TheFirstCommandGivesEverySampleItsExpectedVerdict) {
    const std::string first = blocks("sh").at(0);
    const Transcript run =
        test_folder.shell(replaced(split(first, '\n').at(0), "scripts/run", "ricochet"));
    EXPECT_EQ(run.exit.code, 0) << run.out << run.err;
    EXPECT_THAT(run.out, testing::HasSubstr("with the expected verdict"));
}

TEST_F(Readme, TheRepositorysFaultIsWhatTheProgramPrintsInBothLanguages) {
    expect_as_shown(blocks("console").at(1), "repository");
    expect_as_shown(blocks("console", "docs/README.ko.md").at(0), "repository");
}

TEST_F(Readme, TheDisagreementsAreWhatTheProgramPrints) {
    test_folder.write("brute.py", read_file(source_folder / "examples/rising-run/brute.py"));
    expect_as_shown(blocks("console").at(0), ".");
    expect_as_shown(blocks("console").at(2), ".");
}

TEST_F(Readme, TheFailureOfAProgramIsWhatItsPageShows) {
    const char* const page = "docs/programs.md";
    test_folder.write("mine.py", blocks("python", page).at(0));
    test_folder.write("brute.py", "input()\nprint(max(map(int, input().split())))");
    const std::string commands = blocks("sh", page).at(0);
    EXPECT_THAT(test_folder.shell(std::string(split(commands, '\n').at(2))).out,
                testing::HasSubstr(blocks("text", page).at(0)));
}

TEST_F(Readme, TheFirstStepsFailureIsWhatTheProgramPrints) {
    const char* const page = "docs/start.md";
    test_folder.write("mine.py", blocks("python", page).at(0));
    EXPECT_THAT(without_shares(test_folder.shell(blocks("sh", page).at(2)).out),
                testing::HasSubstr(without_shares(blocks("text", page).at(0))));
    EXPECT_EQ(test_folder.shell(blocks("sh", page).at(3)).exit.code, 1);
}

TEST_F(Readme, TheOtherExamplesWorkInOrder) {
    const std::string examples = blocks("sh").at(1);
    for (const std::string_view line : split(examples, '\n')) {
        const Transcript run = test_folder.shell(std::string(line));
        EXPECT_EQ(run.exit.code, contains(line, "JoinedKey") ? 1 : 0) << line << '\n' << run.out;
        EXPECT_EQ(run.err, "") << line;
    }
    EXPECT_THAT(test_folder.read("run.html"), testing::HasSubstr("LevelBfs.java"));
}

}  // namespace
}  // namespace ricochet
