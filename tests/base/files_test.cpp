#include "base/files.h"

#include <gmock/gmock.h>

#include "base/errors.h"
#include "base/text.h"
#include "runner/build/build_cache.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

std::ptrdiff_t count_entries(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

TEST(Files, CreatingNeverOverwritesAndLeavesNoDraft) {
    const TestFolder test_folder;
    EXPECT_TRUE(create_file(test_folder.path() / "a", "first"));
    EXPECT_TRUE(create_file(test_folder.path() / "a", "first"));
    EXPECT_FALSE(create_file(test_folder.path() / "a", "second"));
    EXPECT_EQ(test_folder.read("a"), "first");
    EXPECT_EQ(count_entries(test_folder.path()), 1);
}

TEST(Files, ReplacingKeepsALinkAndAMode) {
    const TestFolder test_folder;
    test_folder.write("target", "old");
    fs::permissions(test_folder.path() / "target", fs::perms::owner_all);
    fs::create_symlink("target", test_folder.path() / "link");
    replace_file(test_folder.path() / "link", "new");
    EXPECT_EQ(test_folder.read("target"), "new");
    EXPECT_EQ(fs::status(test_folder.path() / "target").permissions(), fs::perms::owner_all);
}

TEST(Files, ReadingStopsAtTheLimit) {
    EXPECT_EQ(read_file("/dev/zero", 100'000).size(), 100'000);
    EXPECT_THROW(read_file("/"), InputError);
}

TEST(Quoting, AShellReadsBackWhatWasQuoted) {
    const TestFolder test_folder;
    for (const std::string word : {"plain.py", "", "a b", "it's $(true) `x` \\", "[풀이]\u2005로봇",
                                   "\x1b[2J\n", "\xff", "\u202e", "~", "a=b"}) {
        const std::string quoted = shell_quoted(word);
        EXPECT_EQ(test_folder.shell("printf %s " + quoted).out, word);
        EXPECT_THAT(quoted, testing::Not(testing::ContainsRegex("[\x1b\n]|\xff|\u202e")));
    }
    EXPECT_EQ(shell_quoted("리코쳇 로봇.java"), "'리코쳇 로봇.java'");
}

class CacheTest : public testing::Test {
protected:
    void store(BuildCache& cache, const std::string& key) const {
        test_folder.write(key + "/sub/a", "12345");
        test_folder.write(key + "/b", "67890");
        cache.store(key, test_folder.path() / key);
    }

    static bool holds(const BuildCache& cache, const std::string& key) {
        const TemporaryFolder into;
        const bool hit = cache.fetch(key, into.path());
        EXPECT_EQ(hit ? read_file(into.path() / "sub/a") : "",
                  fs::is_empty(into.path()) ? "" : "12345");
        return hit;
    }

    TestFolder test_folder;
    fs::path folder = test_folder.path() / "cache";
};

TEST_F(CacheTest, AnEntryThatLostAFileMissesAndCanBeStoredAgain) {
    BuildCache cache(folder, {});
    store(cache, "k");
    EXPECT_TRUE(holds(cache, "k"));
    fs::remove(folder / "k/files/b");
    EXPECT_FALSE(holds(cache, "k"));
    store(cache, "k");
    EXPECT_TRUE(holds(cache, "k"));
}

TEST_F(CacheTest, AnEntryThatAPowerCutLeftZeroedMisses) {
    BuildCache cache(folder, {});
    store(cache, "k");
    write_file(folder / "k/files/b", std::string(5, '\0'));
    EXPECT_FALSE(holds(cache, "k"));
}

TEST_F(CacheTest, TheLeastRecentlyUsedGoFirst) {
    for (const BuildCache::Bounds bounds :
         {BuildCache::Bounds{.bytes = 25}, BuildCache::Bounds{.entries = 2}}) {
        fs::remove_all(folder);
        {
            BuildCache cache(folder, bounds);
            for (int age = 3; const char* key : {"used", "old", "new"}) {
                store(cache, key);
                fs::last_write_time(folder / key,
                                    fs::file_time_type::clock::now() - std::chrono::hours(age--));
            }
            EXPECT_TRUE(holds(cache, "used"));
        }
        EXPECT_FALSE(fs::exists(folder / "old"));
        EXPECT_EQ(count_entries(folder), 2);
    }
}

TEST_F(CacheTest, AFolderThatCannotBeMadeOnlyMisses) {
    BuildCache cache(test_folder.path() / test_folder.write("file", "") / "cache", {});
    store(cache, "k");
    EXPECT_FALSE(holds(cache, "k"));
}

}  // namespace
}  // namespace ricochet
