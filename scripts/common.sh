# shellcheck shell=bash
# What the scripts share. Everything that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Where toolchains and other systems' libraries are kept. Several clones can share one folder.
tools=${STARSWEEP_TOOLS:-$root/build-tools}

# The first of these that the machine has, if any.
package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if command -v $manager >/dev/null; then
            echo $manager
            return
        fi
    done
}

# is_installed MANAGER PACKAGE
is_installed() {
    # shellcheck disable=SC2016 # the braces are dpkg's
    case $1 in
    apt-get) [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$2") == installed* ]] ;;
    dnf) rpm --query --whatprovides "$2" ;;
    pacman) pacman --deptest "$2" ;;
    brew) [[ -e $(brew --prefix)/opt/$2 || -e $(brew --prefix)/Caskroom/$2 ]] ;;
    esac &>/dev/null
}

# packages_in PREFIX GROUP...: lists those groups of packages.txt.
packages_in() {
    local prefix=$1 group
    for group in "${@:2}"; do
        sed -n "s/^$prefix$group  *//p" "$root/scripts/packages.txt"
    done | tr ' ' '\n' | sort -u
}

# need GROUP...: installs whatever is missing from those groups of packages.txt.
need() {
    local manager prefix='' missing=() package group
    manager=$(package_manager)
    [[ $manager == apt-get ]] || prefix=$manager:

    for group in "$@"; do
        if [[ -z $(packages_in "$prefix" "$group") && ! -e $root/build/build.ninja ]]; then
            echo "Install your system's equivalents of these Debian packages: $(packages_in '' "$group" | xargs)" >&2
        fi
    done
    for package in $(packages_in "$prefix" "$@"); do
        is_installed "$manager" "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local install
    case $manager in
    apt-get) install=(apt-get install -y -qq --no-install-recommends) ;;
    dnf) install=(dnf install -y) ;;
    pacman) install=(pacman --sync --needed --noconfirm) ;;
    brew) install=(brew install) ;;
    esac

    echo "Installing: ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)) && [[ $manager != brew ]]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: ${install[*]} ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi

    # One unreachable third-party source fails the update, yet may not matter to the install.
    [[ $manager != apt-get ]] || "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" "${install[@]}" "${missing[@]}" >&2
}

# conda_tools NAME PACKAGE...: installs programs that Debian lacks from conda-forge, once, in $tools/NAME.
conda_tools() {
    local prefix=$tools/$1
    shift
    [[ ! -e $prefix/asked-for || $(<"$prefix/asked-for") != "$*" ]] || return 0

    if ! command -v micromamba >/dev/null; then
        echo "This needs $* from conda-forge. Install micromamba, which fetches them, and try again." >&2
        return 1
    fi
    echo "Installing from conda-forge: $*" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$prefix/asked-for"
}

# site_tools: MkDocs, and what checks the site's hooks and the workflow that publishes it.
site_tools() {
    conda_tools site mkdocs=1.6 mkdocs-material=9.7 mypy actionlint
}

# node_packages: installs what web/package-lock.json lists, unless that has been done.
node_packages() {
    if ! command -v npm >/dev/null; then
        echo "This needs Node.js 26. Install it, and try again." >&2
        return 1
    fi
    [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
        npm ci --prefix "$root/web" --no-audit --no-fund --loglevel=error >&2
}

# build PRESET TARGET [CMAKE OPTION...]
build() {
    local preset=$1 target=$2 folder=$root/build-$1
    shift 2
    [[ $preset != release ]] || folder=$root/build

    if [[ ! -e $folder/CMakeCache.txt ]]; then
        if [[ $OSTYPE == darwin* && -z ${CXX:-} && $(package_manager) == brew ]]; then
            local llvm
            llvm=$(brew --prefix llvm)
            export CXX=$llvm/bin/clang++ LDFLAGS="-L$llvm/lib/c++ -L$llvm/lib/unwind -lunwind"
        fi
        cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >&2
    elif (($# > 0)) || [[ ! -e $folder/cmake_install.cmake ]]; then
        # Not through the preset: the folder may have been made by plain cmake, with Makefiles.
        cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
    fi
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$target" >&2
}
