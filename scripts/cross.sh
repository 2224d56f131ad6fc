# shellcheck shell=bash
# What the builds for other systems share: toolchains, and the libraries built from source.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# libraries SYSTEM [DESKTOP]: builds the game's libraries with cmake/toolchains/SYSTEM.cmake, once,
# into $tools/SYSTEM. With OFF, it leaves out those of the window and the sound.
libraries() {
    local system=$1 desktop=${2:-ON} prefix=$tools/$1 recipe
    recipe=$(cat "$root"/cmake/libraries/CMakeLists.txt "$root"/cmake/toolchains/{libraries,"$system"}.cmake | cksum)
    [[ ! -e $prefix/recipe || $(<"$prefix/recipe") != "$recipe" ]] || return 0

    need cross
    debian_sources "$tools/sources" cli11 fast-float fmtlib freetype libsdl2 libsdl2-image libsdl2-mixer \
        libsdl2-ttf libwebp nlohmann-json3 pixman pugixml simde tomlplusplus utf8proc zlib

    echo "Building the libraries for $system. This takes a few minutes, once." >&2
    rm -rf "$prefix"
    cmake -S "$root/cmake/libraries" -B "$prefix/work" -G Ninja --log-level=WARNING \
        --toolchain "$root/cmake/toolchains/$system.cmake" -DSTARSWEEP_LIBRARIES="$prefix" \
        -DSOURCES="$tools/sources" -DDESKTOP="$desktop" >&2
    cmake --build "$prefix/work" --parallel "$(getconf _NPROCESSORS_ONLN)" -- --quiet -k 0 >&2
    rm -rf "$prefix/work"
    echo "$recipe" >"$prefix/recipe"
}

# debian_sources FOLDER PACKAGE...: unpacks each package's source into FOLDER/PACKAGE, unless it is
# there. They come from the machine's usual archives, through lists of our own, so this needs no
# root and changes nothing.
debian_sources() (
    folder=$(realpath -m "$1")
    mkdir -p "$folder"

    # Builds for two systems may be running at once.
    exec {lock}<"$folder"
    flock "$lock"

    missing=()
    for package in "${@:2}"; do
        [[ -d $folder/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || exit 0

    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"

    list='' parts=''
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    for list in "$list" "$parts"*.list "$parts"*.sources; do
        if [[ -r $list ]]; then
            sed -E 's/^(\s*)deb(\s)/\1deb-src\2/; s/^Types:.*/Types: deb-src/' "$list" \
                >"$work/sources/$(basename "$list")"
        fi
    done

    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/sources"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o APT::Sandbox::User="$(id -un)")
    cd "$work" || exit

    # A third party's archive may have no sources, and that need not matter.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" source --download-only "${missing[@]}" >&2

    # apt has checked them against the archive's signature.
    for package in "${missing[@]}"; do
        dpkg-source -q --no-check --no-copy --extract "$package"_*.dsc unpacked >/dev/null
        mv unpacked "$folder/$package"
    done
)

# use_emscripten: puts Emscripten on the PATH, unless it is there.
use_emscripten() {
    command -v emcc >/dev/null && return
    conda_tools emscripten emscripten=4.0.9

    # The Binaryen that comes with it is too old for its Clang's output.
    conda_tools binaryen binaryen=121
    export EM_BINARYEN_ROOT=$tools/binaryen EMSDK_PYTHON=$tools/emscripten/bin/python3
    PATH=$PATH:$tools/emscripten/bin
}

use_mingw() {
    conda_tools mingw gxx_impl_win-64=15
    PATH=$tools/mingw/bin:$PATH
}

# cross_build SYSTEM TARGET [CMAKE OPTION...]
cross_build() {
    build "$@" -DSTARSWEEP_LIBRARIES="$tools/$1"
}

# recorded_games [--short]: lists every recorded and released replay. The short list has one in
# eight of the released campaigns and bosses, which take nearly all the time.
recorded_games() {
    local step=1
    [[ ${1:-} != --short ]] || step=8
    find "$root/tests/replays" "$root"/tests/released/*/replays -name '*.replay' | sort
    find "$root"/tests/released/*/games -name '*.replay' | sort | sed -n "1~${step}p"
}
