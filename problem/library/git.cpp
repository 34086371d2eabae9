#include "problem/library/git.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <re2/re2.h>
#include <unistd.h>
#include <array>

#include "base/errors.h"
#include "base/interrupt.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/toolchain.h"
#include "runner/process/process.h"

namespace ricochet {
namespace {

std::vector<std::string> git_environment() {
    std::vector<std::string> variables{
        // Other protocols are programs, which `ext::` lets the address choose.
        "GIT_ALLOW_PROTOCOL=file:git:http:https:ssh",
        // Nobody may be there to answer a question, or to stop a transfer that has stalled.
        "GIT_TERMINAL_PROMPT=0", "GIT_ASKPASS=", "GCM_INTERACTIVE=never", "SSH_ASKPASS=false",
        "SSH_ASKPASS_REQUIRE=force", "GIT_HTTP_LOW_SPEED_LIMIT=1", "GIT_HTTP_LOW_SPEED_TIME=60",
        "GIT_LFS_SKIP_SMUDGE=1", "LC_ALL=C"};
    for (char** each = environ; *each != nullptr; ++each) {
        std::string_view value = *each;
        const std::string_view name = take_until(value, '=');
        const std::string start = fmt::format("{}=", name);
        // Within a git hook, these name the user's own repository.
        const bool names_repository =
            is_one_of(name, {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR",
                             "GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES"});
        const auto is_same = [&](const std::string& set) { return set.starts_with(start); };
        if (!names_repository && std::ranges::none_of(variables, is_same))
            variables.emplace_back(*each);
    }
    return variables;
}

/// git ends each state of its progress with a carriage return.
std::string_view last_whole_line(std::string_view text) {
    const std::size_t end = text.find_last_of("\r\n");
    if (end == text.npos) return {};
    text = trimmed(text.substr(0, end));
    return text.substr(text.find_last_of("\r\n") + 1);
}

std::string complaint_in(std::string_view errors) {
    std::string complaint;
    for (const std::string_view line : split(errors, '\n')) {
        if (contains(trimmed(line), "\r") || line.starts_with("Cloning into")) continue;
        complaint += fmt::format("{}{}", complaint.empty() ? "" : " ", trimmed(line));
    }
    return abridged(complaint, 600);
}

}  // namespace

bool GitUrl::is_one(std::string_view text) {
    static const RE2 form(R"([\w+.-]+(://|::|@[^/]*:).*)", RE2::Latin1);
    return RE2::FullMatch(std::string(text), form);
}

GitUrl::GitUrl(std::string text) : whole_(std::move(text)), shown_(whole_) {
    static const RE2 web(
        R"((https?://)(?:([^/]*)@)?([\w\[][\w.-]*(?::\d+)?/[^?#\s]*)(?:\?([^#\s]*))?(?:#\S*)?)",
        RE2::Latin1);
    static const RE2 other(
        R"(file:///[^\x00-\x1f]+|(?:ssh|git)://(?:\w[\w.-]*@)?\w[\w.-]*(?::\d+)?/\S+|\w[\w.-]*@\w[\w.-]*:[^-\s]\S*)",
        RE2::Latin1);
    std::string scheme;
    std::string login;
    std::string place;
    std::string query;
    if (RE2::FullMatch(whole_, web, &scheme, &login, &place, &query)) {
        shown_ = scheme + place;
        // A token stands in the place of the user's name, or of the password.
        secrets_ = {query, login, login.substr(login.find(':') + 1)};
        std::erase(secrets_, "");
    } else if (!RE2::FullMatch(whole_, other)) {
        // It is not quoted, as a password in it cannot be told from the rest.
        throw InputError(
            "this is no git URL that can be used; write https://HOST/PATH, ssh://HOST/PATH, "
            "USER@HOST:PATH, git://HOST/PATH or file:///PATH");
    }
    while (shown_.ends_with('/')) shown_.pop_back();
}

std::string GitUrl::without_secrets(std::string text) const {
    static const RE2 login(R"(://[^/\s]*@)", RE2::Latin1);
    RE2::GlobalReplace(&text, login, "://");
    for (const std::string& secret : secrets_) text = replaced(text, secret, "***");
    return text;
}

std::string GitUrl::run_git(std::vector<std::string> arguments,
                            const ProgressReporter& progress) const {
    const std::optional<fs::path> git = find_program("git");
    if (!git) throw HarnessError("a library at a URL needs git, which is not on PATH; install it");
    arguments.insert(arguments.begin(), {*git, "-c", "core.hooksPath=/dev/null", "-c",
                                         "core.fsmonitor=false", "-c", "core.autocrlf=false"});
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null");
    Pipe out = make_pipe();
    Pipe err = make_pipe();
    Process process(
        {.arguments = std::move(arguments), .environment = git_environment(), .directory = "/"},
        std::array{nothing.number(), out.writer.number(), err.writer.number()});
    out.writer.close();
    err.writer.close();
    std::string output;
    std::string errors;
    for (bool is_done = false; !is_done;) {
        throw_if_interrupted();
        std::array<pollfd, 3> events{{{out.reader.number(), POLLIN, 0},
                                      {err.reader.number(), POLLIN, 0},
                                      {process.end_descriptor(), POLLIN, 0}}};
        if (poll(events.data(), events.size(), 100) < 1) continue;
        if (events[0].revents != 0) out.reader.read_some(output);
        if (events[1].revents != 0 && err.reader.read_some(errors) > 0 && progress)
            progress(without_secrets(std::string(last_whole_line(errors))));
        // A credential cache that git has started may keep the pipes open.
        is_done = events[0].revents == 0 && events[1].revents == 0;
    }
    if (process.stop().succeeded()) return output;
    throw InputError(
        fmt::format("{}: git failed: {}", shown_, complaint_in(without_secrets(errors))));
}

std::string GitUrl::newest_commit() const {
    const std::string lines = run_git({"ls-remote", "--", whole_, "HEAD"}, {});
    return lines.substr(0, lines.find('\t'));
}

std::string GitUrl::download(const fs::path& folder, const ProgressReporter& progress) const {
    run_git({"clone", "--depth=1", "--no-tags", "--no-recurse-submodules",
             "--template=", "--progress", "--", whole_, folder},
            progress);
    // This prints nothing for a repository without commits.
    const std::string commit = run_git({"-C", folder, "rev-list", "--all", "--max-count=1"}, {});
    // git has written the whole address there, with its password.
    fs::remove_all(folder / ".git");
    return std::string(trimmed(commit));
}

}  // namespace ricochet
