# shellcheck shell=bash
# What the scripts need, and how they get it. Sourced; everything is said on stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)

# Each row: a group, a Debian package, and the command, <header>, /path or python:module that shows
# it to be there.
# Looking for these, not for the package, leaves alone a JDK or a Node installed from elsewhere.
needs="
build       g++                      g++
build       cmake                    cmake
build       ninja-build              ninja
build       pkgconf                  pkg-config
build       libcli11-dev             <CLI/CLI.hpp>
build       libfmt-dev               <fmt/format.h>
build       libhwy-dev               <hwy/highway.h>
build       libkainjow-mustache-dev  <kainjow/mustache.hpp>
build       libpugixml-dev           <pugixml.hpp>
build       libre2-dev               <re2/re2.h>
build       libseccomp-dev           <seccomp.h>
build       libtomlplusplus-dev      <toml++/toml.h>
build       libutf8proc-dev          <utf8proc.h>
build       libxxhash-dev            <xxhash.h>
build       libyaml-cpp-dev          <yaml-cpp/yaml.h>
build       nlohmann-json3-dev       <nlohmann/json.hpp>
build       robin-map-dev            <tsl/robin_set.h>
build       tao-pegtl-dev            <tao/pegtl.hpp>
languages   default-jdk-headless     javac
languages   nodejs                   node
languages   python3                  python3
languages   python3-numpy            python:numpy
optional    golang-go                go
optional    libmono-system-numerics4.0-cil /usr/lib/mono/4.5/System.Numerics.dll
optional    mono-mcs                 mcs
optional    pypy3                    pypy3
optional    rustc                    rustc
benchmarks  git                      git
benchmarks  libbenchmark-dev         <benchmark/benchmark.h>
tests       chromium                 chromium
tests       firefox-esr              firefox-esr
tests       libgmock-dev             <gmock/gmock.h>
tests       libgtest-dev             <gtest/gtest.h>
tests       librapidcheck-dev        <rapidcheck.h>
tests       npm                      npm
tests       parallel                 parallel
release     dpkg-dev                 dpkg-shlibdeps
release     file                     file
sanitize    clang-19                 clang++-19
sanitize    libclang-rt-19-dev       /usr/lib/llvm-19/lib/clang/19/lib/linux
lint        black                    black
lint        checkstyle               checkstyle
lint        clang-format-19          clang-format-19
lint        clang-tidy-19            clang-tidy-19
lint        flake8                   flake8
lint        mypy                     mypy
lint        shellcheck               shellcheck
lint        shfmt                    shfmt
"

apt_wait_seconds=900

say() {
    printf '%s\n' "$*" >&2
}

# Ends the script as `ricochet` ends when the machine lacks something.
give_up() {
    say "$@"
    exit 3
}

# attempt COMMAND...: runs it to its first error, and sets `status`. Bash ignores `set -e` in all that
# a condition calls, so this must not be part of one.
attempt() {
    set +e
    (
        set -e
        "$@"
    )
    # shellcheck disable=SC2034 # The caller reads it.
    status=$?
    set -e
}

# Any python3 on PATH will do, as `ricochet` looks through them all for NumPy.
has_python_module() {
    local python
    while read -r python; do
        (cd / && "$python" -E -c "import $1" </dev/null) && return
    done < <(type -aP python3)
    return 1
}

has() {
    case $1 in
    '<'*) printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | g++ -E -x c++ - ;;
    python:*) has_python_module "${1#*:}" ;;
    /*) [[ -e $1 ]] ;;
    *) command -v "$1" ;;
    esac &>/dev/null
}

os_release=/etc/os-release

# As in "ubuntu 24.04".
distribution() {
    # shellcheck source=/dev/null
    (source "$os_release" && echo "${ID:-} ${VERSION_ID:-}") 2>/dev/null
}

# package_here PACKAGE: its name on this system, or nothing if apt has none that would serve.
package_here() {
    case "$(distribution) $1" in
    # Ubuntu has these browsers only as snaps.
    "ubuntu "*" chromium" | "ubuntu "*" firefox-esr") ;;
    "ubuntu 22.04 default-jdk-headless") echo openjdk-17-jdk-headless ;; # the default is 11
    "ubuntu 22.04 nodejs" | "ubuntu 22.04 npm") ;;                       # that is Node 12
    *) echo "$1" ;;
    esac
}

# missing_packages GROUP_OR_PACKAGE...
missing_packages() {
    local group package probe
    while read -r group package probe; do
        [[ $group && (" $* " == *" $group "* || " $* " == *" $package "*) ]] || continue
        has "$probe" || package_here "$package"
    done <<<"$needs"
}

# Says so before anything is installed, if this system cannot build the program.
require_build_system() {
    [[ $(distribution) == "ubuntu 22.04" ]] || return 0
    # Whoever has brought a newer CMake may have brought the rest too.
    if has cmake && [[ $(cmake --version) != *" 3.22."* ]]; then return; fi
    give_up "The compiler, CMake and libraries of Ubuntu 22.04 are too old to build ricochet." \
        "Install its release archive, as docs/install.md says."
}

has_apt() {
    has apt-get
}

# update_package_lists APT_COMMAND...: apt waits for the lock on its packages, but not on its lists.
update_package_lists() {
    local output tries
    for ((tries = 0; tries < apt_wait_seconds / 2; ++tries)); do
        output=$("$@" update 2>&1) && return
        [[ $output == *'Could not get lock'* ]] || break
        ((tries > 0)) || say "Waiting for another program to finish with apt"
        sleep 2
    done
    # One unreachable source fails the update, though the packages may come from another.
    say "$output"
}

# install_packages GROUP_OR_PACKAGE...: installs what is missing or, where it cannot, lists it and fails.
install_packages() {
    local missing apt=(env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq
        -o "DPkg::Lock::Timeout=$apt_wait_seconds")
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    if ! has_apt; then
        say "Please install what Debian calls: ${missing[*]}"
        return 1
    fi
    if ((EUID != 0)); then
        if ! has sudo; then
            say "There is no sudo here. Please run as root: apt-get install ${missing[*]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    say "Installing ${missing[*]}"
    update_package_lists "${apt[@]}" </dev/null
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

install_npm_packages() {
    local installed=$root/.ci/node_modules/.package-lock.json
    if [[ $root/.ci/package-lock.json -nt $installed ]]; then
        say "Installing the npm packages of .ci/package.json"
        (cd "$root/.ci" && npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2)
    fi
}

# use_conda_tool COMMAND PACKAGE FOLDER: unless COMMAND is there already, installs the conda-forge
# PACKAGE under build/ and adds its FOLDER to PATH. Fails when there is no micromamba to do it.
use_conda_tool() {
    local prefix=$root/build/tools/$2
    has "$1" && return
    if [[ ! -x $prefix/$3/$1 ]]; then
        has micromamba || return
        say "Installing $2 from conda-forge"
        # Without dependencies, or Kotlin would bring a second JDK.
        micromamba create --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge "$2" >&2 ||
            return
    fi
    PATH=$PATH:$prefix/$3
}

site_node_version=24
site_node=$root/build/tools/node-$site_node_version

has_site_node() {
    local version
    version=$(node --version 2>/dev/null) || version=v0
    version=${version#v}
    ((${version%%.*} >= site_node_version))
}

# Gets the site's Node from conda-forge if the one on PATH is older. A failure stops nothing, as
# only a file that uses a newer feature needs it.
install_site_node() {
    if has_site_node || [[ -x $site_node/bin/node ]] || ! has micromamba; then
        return
    fi
    say "Installing Node $site_node_version from conda-forge"
    micromamba create --yes --quiet --prefix "$site_node" --channel conda-forge \
        "nodejs=$site_node_version" >&2 || say "Going on without it"
}

# Debian's own Kotlin is 1.3, which lacks the ArrayDeque that solutions use.
use_kotlin() {
    use_conda_tool kotlinc kotlin libexec/kotlin/bin
}

# Many tests wait for a timer or for a child's start, so one more than the cores keeps those busy.
test_jobs() {
    echo $(($(nproc) + 1))
}

use_site_node() {
    [[ ! -x $site_node/bin/node ]] || PATH=$site_node/bin:$PATH
}
