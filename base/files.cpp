#include "base/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <ranges>

#include "base/descriptor.h"
#include "base/errors.h"
#include "base/text.h"

namespace ricochet {
namespace {

TextSource in_one_piece(std::string_view text) {
    return [text](const std::function<void(std::string_view)>& write) { write(text); };
}

void write_to(const fs::path& file, const TextSource& source, const std::string& name) {
    const Descriptor output(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666),
                            "write " + name);
    source([&](std::string_view piece) { write_all(output.number(), piece, name); });
}

/// A hidden file beside its destination: only within one file system is a rename atomic.
struct UnfinishedFile {
    fs::path path;

    explicit UnfinishedFile(const fs::path& destination) {
        static std::atomic<unsigned> drafts;
        path = destination.parent_path() / fmt::format(".ricochet-{}-{}", getpid(), ++drafts);
    }
    UnfinishedFile(const UnfinishedFile&) = delete;
    UnfinishedFile& operator=(const UnfinishedFile&) = delete;
    ~UnfinishedFile() { unlink(path.c_str()); }
};

}  // namespace

std::string read_file(const fs::path& file, std::size_t limit) {
    try {
        Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC), "read");
        std::string text;
        while (text.size() < limit && input.read_some(text) > 0) {
        }
        if (text.size() > limit) text.resize(limit);
        return text;
    } catch (const HarnessError& error) {
        throw InputError(fmt::format("{}: {}", file.string(), error.what()));
    }
}

void write_file(const fs::path& file, std::string_view text) {
    write_to(file, in_one_piece(text), file.string());
}

void replace_file(const fs::path& file, std::string_view text) {
    replace_file(file, in_one_piece(text));
}

void replace_file(const fs::path& file, const TextSource& source) {
    // A device or a pipe, such as /dev/stdout, must stay what it is.
    if (fs::exists(file) && !fs::is_regular_file(file)) {
        write_to(file, source, file.string());
        return;
    }
    const fs::path target = fs::weakly_canonical(file);
    const UnfinishedFile draft(target);
    write_to(draft.path, source, file.string());
    if (fs::exists(target)) fs::permissions(draft.path, fs::status(target).permissions());
    if (rename(draft.path.c_str(), target.c_str()) < 0) throw_errno("write " + file.string());
}

bool create_file(const fs::path& file, std::string_view text) {
    const UnfinishedFile draft(file);
    write_to(draft.path, in_one_piece(text), file.string());
    // File systems that lack the first call, NFS among them, have the second.
    if (renameat2(AT_FDCWD, draft.path.c_str(), AT_FDCWD, file.c_str(), RENAME_NOREPLACE) == 0 ||
        (errno == EINVAL && link(draft.path.c_str(), file.c_str()) == 0)) {
        return true;
    }
    if (errno != EEXIST) throw_errno("write " + file.string());
    return fs::is_regular_file(file) && read_file(file, text.size() + 1) == text;
}

std::string digest_of_file(const fs::path& file) {
    Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC), "read " + file.string());
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                         XXH3_freeState);
    XXH3_128bits_reset(state.get());
    for (std::string part; input.read_some(part) > 0; part.clear()) {
        XXH3_128bits_update(state.get(), part.data(), part.size());
    }
    const XXH128_hash_t hash = XXH3_128bits_digest(state.get());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

FileStamp stamp_of(const fs::path& file) {
    struct stat status{};
    stat(file.c_str(), &status);
    const auto nanoseconds = [](timespec time) {
        return time.tv_sec * 1'000'000'000 + time.tv_nsec;
    };
    return {status.st_ino, status.st_size, nanoseconds(status.st_mtim),
            nanoseconds(status.st_ctim)};
}

std::string to_string(const FileStamp& stamp) {
    return fmt::format("{} {} {} {};", stamp.inode, stamp.size, stamp.modified, stamp.changed);
}

std::vector<fs::path> newest_first(const fs::path& folder) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        dated.emplace_back(entry.last_write_time(ignored), entry.path());
    std::ranges::sort(dated, std::greater{});
    const auto paths = dated | std::views::values;
    return {paths.begin(), paths.end()};
}

void remove_folder(const fs::path& folder) noexcept {
    std::error_code error;
    fs::remove_all(folder, error);
    if (!error) return;
    const auto open_up = [&](const fs::path& path) {
        if (fs::is_directory(fs::symlink_status(path, error))) chmod(path.c_str(), S_IRWXU);
    };
    open_up(folder);
    // The iterator enters a folder only after it has been visited, and so opened up.
    for (fs::recursive_directory_iterator entry(folder, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        open_up(entry->path());
    }
    fs::remove_all(folder, error);
}

std::string lower_extension(const fs::path& file) {
    return lower_case(file.extension().string());
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    std::string name = fs::absolute(parent / "ricochet-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw_errno("create a folder in " + parent.string());
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    remove_folder(path_);
}

}  // namespace ricochet
