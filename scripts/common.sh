# shellcheck shell=bash
# What the scripts share. Everything that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Where toolchains and other systems' libraries are kept. Several clones can share one folder.
tools=${STARSWEEP_TOOLS:-$root/build-tools}

# need GROUP...: installs whatever is missing from those groups of packages.txt.
need() {
    local group packages wanted=() missing=() package
    while read -r group packages; do
        if [[ " $* " == *" $group "* ]]; then
            read -ra packages <<<"$packages"
            wanted+=("${packages[@]}")
        fi
    done <"$root/scripts/packages.txt"

    if ! command -v apt-get >/dev/null; then
        [[ -e $root/build/build.ninja ]] ||
            echo "This is not Debian or Ubuntu, so install your system's equivalents of: ${wanted[*]}" >&2
        return
    fi

    for package in "${wanted[@]}"; do
        # shellcheck disable=SC2016 # the braces are dpkg's
        if [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi

    # One unreachable third-party source fails the update, yet may not matter to the install.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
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
        cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >&2
    elif (($# > 0)) || [[ ! -e $folder/cmake_install.cmake ]]; then
        # Not through the preset: the folder may have been made by plain cmake, with Makefiles.
        cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
    fi
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$target" >&2
}
