# shellcheck shell=bash
# Finds or installs each tool: what is already there first, then rustup or the system's packages, then conda-forge.
# Whatever is installed goes in the user's cache folder, so that a fresh clone reuses it.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

TOOLS="${PIPSHEET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pipsheet}"
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
SPLIT_VERSION=0.2.4
LEAST_BINARYEN=121
NODE_VERSION=22.11.0

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Puts an earlier install on the PATH, if it finished.
use_cached() { [ -e "$TOOLS/$1/.installed" ] && PATH="$TOOLS/$1/bin:$PATH"; }

from_conda() {
  local name=$1 conda
  shift
  use_cached "$name" && return
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    say "Installing $* from conda-forge into $TOOLS/$name"
    rm -rf "${TOOLS:?}/$name"
    "$conda" create --yes --quiet --prefix "$TOOLS/$name" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$TOOLS/$name/.installed"
    use_cached "$name"
    return
  done
  return 1
}

from_cargo() {
  local name=$1
  shift
  use_cached "$name" && return
  say "Building $name, which takes a few minutes the first time"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off RUSTFLAGS='' cargo install --root "$TOOLS/$name" --target-dir "$TOOLS/$name/target" "$@" || return 1
  rm -rf "$TOOLS/$name/target"
  touch "$TOOLS/$name/.installed"
  use_cached "$name"
}

from_pip() {
  local name=$1
  shift
  use_cached "$name" && return
  say "Installing $* with pip into $TOOLS/$name"
  python3 -m venv "$TOOLS/$name" && "$TOOLS/$name/bin/pip" install --quiet "$@" || return 1
  touch "$TOOLS/$name/.installed"
  use_cached "$name"
}

from_npm() {
  use_cached "$1" && return
  say "Installing $1 with npm into $TOOLS/$1"
  npm install --global --prefix "$TOOLS/$1" --no-audit --no-fund "$1" >&2 || return 1
  touch "$TOOLS/$1/.installed"
  use_cached "$1"
}

from_apt() {
  local sudo=()
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    sudo=(sudo)
  fi
  say "Installing $* with apt"
  "${sudo[@]}" apt-get update -qq >&2 &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() { have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]; }

need_rust() {
  if ! has_wasm_target && ! use_cached rust; then
    say "Looking for a Rust that can build wasm"
    { have rustup && rustup target add "$WASM_TARGET" 2>/dev/null; } ||
      from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" trunk binaryen ||
      fail "Pipsheet needs Rust with the $WASM_TARGET target. Install rustup (rustup.rs) or micromamba, and try again."
  fi
  # A folder for each compiler, or they would rebuild each other's work.
  CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target/rust-$(rustc --version | cut -d' ' -f2)}"
  export CARGO_TARGET_DIR
}

need_node() {
  have node && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' && return
  from_conda node "nodejs>=20" && return
  local platform
  platform="$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"
  say "Downloading Node.js $NODE_VERSION into $TOOLS/node"
  mkdir -p "$TOOLS/node"
  curl -fsSL "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$platform.tar.gz" |
    tar -xz --strip-components=1 -C "$TOOLS/node" || fail "Pipsheet's scripts need Node.js 20 or later."
  touch "$TOOLS/node/.installed"
  use_cached node
}

has_recent_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= LEAST_BINARYEN))
}

# An old one, such as Debian 12's, breaks the build.
need_wasm_opt() {
  has_recent_wasm_opt && return
  from_conda "binaryen-$LEAST_BINARYEN" "binaryen>=$LEAST_BINARYEN" || from_npm "binaryen@$LEAST_BINARYEN" || true
  has_recent_wasm_opt || fail "Pipsheet needs wasm-opt from binaryen $LEAST_BINARYEN or later, and could not install it."
}

need_build_tools() {
  local bindgen
  need_rust
  need_node
  have trunk || from_conda trunk trunk binaryen ||
    from_cargo "trunk-$TRUNK_VERSION" trunk --version "$TRUNK_VERSION" --locked || fail "Trunk could not be installed."
  need_wasm_opt
  have wasm-split-cli ||
    from_cargo "wasm-split-$SPLIT_VERSION" wasm_split_cli_support --version "$SPLIT_VERSION" --features build-binary --locked ||
    fail "The wasm splitter could not be installed."
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    from_cargo "wasm-bindgen-$bindgen" wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen ||
    fail "wasm-bindgen $bindgen could not be installed."
}

need_npm_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the npm packages"
  npm ci --no-audit --no-fund >&2
}

# Sets CHROMIUM to the browser's path, or leaves it blank for Playwright's own. The headless shell is much the quicker.
need_chromium() {
  local name
  need_npm_packages
  for name in chromium-headless-shell chromium google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROMIUM="${CHROMIUM:-$(command -v "$name" || true)}"
  done
  # Ubuntu's package is only a pointer to a snap.
  if [ -z "$CHROMIUM" ] && grep -qs '^ID=debian' /etc/os-release && from_apt chromium-headless-shell fonts-inter; then
    CHROMIUM=$(command -v chromium-headless-shell)
  elif [ -z "$CHROMIUM" ]; then
    say "Installing Playwright's Chromium"
    npx playwright install chromium || fail "The browser tests need Chromium. Install it, or set CHROMIUM to its path."
  fi
  export CHROMIUM
}

build_site() {
  need_build_tools
  say "Building the site into dist/"
  trunk build --release --skip-version-check
}
