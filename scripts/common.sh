# Sourced by the other scripts. All that it prints goes to standard error.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
library_packages=(libcli11-dev libcsv-dev libeigen3-dev libexpected-dev libfast-float-dev libfmt-dev
  libhwy-dev libkainjow-mustache-dev liblemon-dev libmd-dev libminizip-dev libsqlitecpp-dev
  libsqlite3-dev libutf8proc-dev nlohmann-json3-dev zlib1g-dev)
# shellcheck disable=SC2034
sanitizer_packages=(clang-16 libclang-rt-16-dev lld llvm-16)
# shellcheck disable=SC2034
lint_packages=(clang-16 clang-format-16 clang-tidy-16 flake8 mypy shellcheck)

# Installs the Debian packages that are missing. Elsewhere CMake names the missing libraries.
need() {
  if ! grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then return; fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then return; fi
  echo "Installing with apt-get: ${missing[*]}" >&2
  if ((EUID != 0)); then as_root=(sudo); fi
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

need_commands() {
  local name missing=()
  for name in "$@"; do command -v "$name" >/dev/null || missing+=("$name"); done
  if ((${#missing[@]} > 0)); then
    echo "Ludex needs these programs: ${missing[*]}" >&2
    exit 1
  fi
}

need_to_build() {
  need g++ cmake ninja-build ccache "${library_packages[@]}" "$@"
  need_commands c++ cmake ninja
  if command -v ccache >/dev/null; then
    # With relative paths, a second checkout reuses the objects of the first.
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
  fi
}

need_to_serve() {
  local node=()
  command -v npm >/dev/null || node=(nodejs npm)
  need_to_build libmicrohttpd-dev pkgconf "${node[@]}" "$@"
  need_commands node npm
}

need_to_test() {
  need_to_serve libgtest-dev libgmock-dev librapidcheck-dev libseccomp-dev git make file \
    dpkg-dev bubblewrap chromium default-jdk-headless firefox-esr grhino pybind11-dev python3-dev \
    python3-numpy python3-pytest sqlite3 strace "$@"
}

# Prints the folder of programs from conda-forge, which it installs in the user's cache if need be.
from_conda_forge() {
  local names=$*
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/ludex/${names//[= ]/-}
  if [[ ! -d $prefix/bin ]]; then
    need_commands micromamba
    echo "Installing with micromamba: $*" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 ||
      return
  fi
  echo "$prefix/bin"
}

# Usage: debian_sources FOLDER NAME...
# Empties the folder and unpacks these source packages in it. The system's own lists stay as they are.
debian_sources() (
  rm -rf "$1"
  mkdir -p "$1/apt/lists/partial"
  cd "$1/apt"
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
    sort -u >sources.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o APT::Sandbox::User=root)
  "${apt[@]}" update
  for name in "${@:2}"; do
    "${apt[@]}" source --download-only "$name"
    dpkg-source --extract --no-check --no-copy "$name"_*.dsc "../$name"
  done
  rm -r ../apt
)

# Debian 12's Emscripten is too old. Sets EMSCRIPTEN to the folder of the user's own, or else to that
# of conda-forge's.
need_emscripten() {
  local config
  config=$(command -v em-config) || config=$(from_conda_forge emscripten=4.0.9)/em-config
  EMSCRIPTEN=$("$config" EMSCRIPTEN_ROOT)
  export EMSCRIPTEN
}

# Usage: page_notices BUNDLED_PAGE FOLDER
# Adds the licence notices of the page's libraries to the folder.
page_notices() {
  local module
  for module in $(node -p "Object.keys(require('./$1/package.json').dependencies).join(' ')"); do
    cp "$1/node_modules/$module"/LICENSE* "$2/${module##*/}"
  done
}

# Configures and builds a preset, showing CMake's own output only when it fails.
build() (
  cd "$root"
  mkdir -p build
  cmake --preset "$1" >build/configure.log 2>&1 || { cat build/configure.log >&2 && exit 1; }
  cmake --build --preset "$1" </dev/null >&2
)
