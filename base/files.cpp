#include "base/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "base/descriptor.h"
#include "base/errors.h"
#include "base/text.h"

namespace ricochet {
namespace {

void write_to(const fs::path& file, std::string_view text, const std::string& name) {
    const Descriptor output(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666),
                            "write " + name);
    write_all(output.number(), text, name);
}

/// A hidden file beside its destination: only within one file system is a rename atomic.
struct Draft {
    fs::path path;

    explicit Draft(const fs::path& destination) {
        static std::atomic<unsigned> drafts;
        path = destination.parent_path() / fmt::format(".ricochet-{}-{}", getpid(), ++drafts);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(path.c_str()); }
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
    write_to(file, text, file.string());
}

void replace_file(const fs::path& file, std::string_view text) {
    // A device or a pipe, such as /dev/stdout, must stay what it is.
    if (fs::exists(file) && !fs::is_regular_file(file)) {
        write_file(file, text);
        return;
    }
    const fs::path target = fs::weakly_canonical(file);
    const Draft draft(target);
    write_to(draft.path, text, file.string());
    if (fs::exists(target)) fs::permissions(draft.path, fs::status(target).permissions());
    if (rename(draft.path.c_str(), target.c_str()) < 0) throw_errno("write " + file.string());
}

bool create_file(const fs::path& file, std::string_view text) {
    const Draft draft(file);
    write_to(draft.path, text, file.string());
    // File systems that lack the first call, NFS among them, have the second.
    if (renameat2(AT_FDCWD, draft.path.c_str(), AT_FDCWD, file.c_str(), RENAME_NOREPLACE) == 0 ||
        (errno == EINVAL && link(draft.path.c_str(), file.c_str()) == 0)) {
        return true;
    }
    if (errno != EEXIST) throw_errno("write " + file.string());
    return fs::is_regular_file(file) && read_file(file, text.size() + 1) == text;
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
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace ricochet
