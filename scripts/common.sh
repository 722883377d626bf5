# Sourced by the other scripts. All that it prints goes to standard error.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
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
  need g++ cmake ninja-build ccache libcli11-dev libcsv-dev libexpected-dev libfmt-dev libhwy-dev \
    libeigen3-dev libfast-float-dev liblemon-dev libmd-dev libminizip-dev libsqlitecpp-dev \
    libsqlite3-dev libkainjow-mustache-dev libutf8proc-dev nlohmann-json3-dev zlib1g-dev "$@"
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

# Prints the folder of a program from conda-forge, which it installs in the user's cache if need be.
from_conda_forge() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/ludex/${1/=/-}
  if [[ ! -d $prefix/bin ]]; then
    need_commands micromamba
    echo "Installing with micromamba: $1" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$1" >&2
  fi
  echo "$prefix/bin"
}

# Debian 12's Emscripten is too old. Sets EMSCRIPTEN to the folder of the user's own, or else to that
# of conda-forge's.
need_emscripten() {
  local config
  config=$(command -v em-config) || config=$(from_conda_forge emscripten=4.0.9)/em-config
  EMSCRIPTEN=$("$config" EMSCRIPTEN_ROOT)
  export EMSCRIPTEN
}

# Configures and builds a preset, showing CMake's own output only when it fails.
build() (
  cd "$root"
  mkdir -p build
  cmake --preset "$1" >build/configure.log 2>&1 || { cat build/configure.log >&2 && exit 1; }
  cmake --build --preset "$1" </dev/null >&2
)
