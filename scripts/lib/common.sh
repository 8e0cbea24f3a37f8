# shellcheck shell=bash
# Shared by the scripts: moves to the project's root, and installs the tools that are missing.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
export PATH="$PWD/.tools/bin:$PWD/node_modules/.bin:$PATH"
# Trunk refuses the usual NO_COLOR=1.
unset NO_COLOR

readonly TRUNK_VERSION=0.21.14
readonly RELAY_VERSION=1.14

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# The tools run for a moment each, so they are built without optimisation, which is much quicker.
install_tool() {
  echo "Installing $1 into .tools (once; a few minutes)" >&2
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --force --root .tools --debug --no-default-features "$@"
}

setup_build() {
  has cargo || fail "Rust is needed: see https://rustup.rs"
  has npm || fail "Node.js 20 or later is needed: see https://nodejs.org"

  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    has rustup || fail "Rust's wasm32-unknown-unknown target is needed, and there is no rustup to add it"
    rustup target add wasm32-unknown-unknown
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
  cargo fetch --quiet --locked

  # wasm-bindgen's command must be the very version of its crate.
  local bindgen
  bindgen=$(cargo pkgid wasm-bindgen)
  bindgen=${bindgen##*@}
  [ "$(trunk --version 2>/dev/null)" = "trunk $TRUNK_VERSION" ] || install_tool "trunk@$TRUNK_VERSION" --locked
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    install_tool "wasm-bindgen-cli@$bindgen" --bin wasm-bindgen
}

# Installs a system package with whichever package manager there is.
install_package() {
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  echo "Installing $1" >&2
  if has brew; then
    brew install "$1"
  elif has apt-get; then
    ${sudo[@]+"${sudo[@]}"} apt-get update -qq
    ${sudo[@]+"${sudo[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
  elif has dnf; then
    ${sudo[@]+"${sudo[@]}"} dnf install -y "$1"
  elif has pacman; then
    ${sudo[@]+"${sudo[@]}"} pacman -S --noconfirm "$1"
  else
    fail "please install $1"
  fi
}

setup_browser() {
  node scripts/lib/find-browser.js >/dev/null && return
  # Where the system has no plain package of Chromium (macOS, Ubuntu), Playwright's own build is the surest.
  if grep -qs '^ID=debian' /etc/os-release || has dnf || has pacman; then
    install_package chromium
  else
    playwright-core install --with-deps --no-shell chromium
  fi
}

# The Nostr relay that rooms are tried against.
setup_relay() {
  [ ! -f ".tools/relay/installed-$RELAY_VERSION" ] || return 0
  has python3 || install_package python3
  python3 -c 'import ensurepip' 2>/dev/null || install_package python3-venv
  echo "Installing nostr-relay into .tools (once)" >&2
  python3 -m venv --clear .tools/relay
  .tools/relay/bin/pip install --quiet --disable-pip-version-check "nostr-relay==$RELAY_VERSION"
  touch ".tools/relay/installed-$RELAY_VERSION"
}
