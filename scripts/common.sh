# shellcheck shell=bash
# What the scripts share. Everything that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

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

# debian_source PACKAGE FOLDER: unpacks a package's source there. It comes from the machine's usual
# archives, through lists of our own, so it needs no root and changes nothing.
debian_source() (
    package=$1
    folder=$(realpath -m "$2")
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work/sources" "$work/lists/partial" "$work/cache" "$(dirname "$folder")"

    list='' parts=''
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    for list in "$list" "$parts"*.list "$parts"*.sources; do
        if [[ -r $list ]]; then
            sed -E 's/^(\s*)deb(\s)/\1deb-src\2/; s/^Types:.*/Types: deb-src/' "$list" \
                >"$work/sources/$(basename "$list")"
        fi
    done

    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/sources"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache")
    cd "$work" || exit

    # A third party's archive may have no sources, and that need not matter.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" source --download-only "$package" >&2
    rm -rf "$folder"
    dpkg-source --no-copy --extract ./*.dsc "$folder" >&2
)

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
