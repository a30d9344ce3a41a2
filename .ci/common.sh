# What the scripts in this folder share. Each runs from the repository's root.
# shellcheck shell=bash
set -euo pipefail

tools="${XDG_CACHE_HOME:-$HOME/.cache}/mazejudge-ci"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
export PATH="$PATH:$tools/bin:$tools/venv/bin:$PWD/target/release"
export EXPECT_CONFINEMENT=1
unset UPDATE_DOCS

step() { printf '\n=== %s (after %d s)\n' "$*" "$SECONDS"; }
has() { command -v "$1" > /dev/null; }

# apt_install PACKAGE...: installs those that are missing.
apt_install() {
    dpkg -s "$@" > /dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

musl="$(uname -m)-unknown-linux-musl"

# cargo_for_musl COMMAND ARGUMENT...: without rustup's target, the standard library is built too.
cargo_for_musl() {
    apt_install musl-tools
    if rustup target add "$musl" 2> /dev/null; then
        cargo "$1" --locked --target "$musl" "${@:2}"
    else
        # Debian's musl comes with no unwinder, so GCC's stands in.
        mkdir -p "$tools/musl"
        cp -u "$(cc -print-file-name=libgcc_eh.a)" "$tools/musl/libunwind.a"
        PATH="$tools/cross/bin:$PATH" RUSTC_BOOTSTRAP=1 \
            RUSTFLAGS="-Clinker=musl-gcc -Clink-self-contained=no -Crelocation-model=static -L$tools/musl -L/usr/lib/$(uname -m)-linux-musl" \
            cargo "$1" --locked -Zbuild-std --target "$musl" "${@:2}"
    fi
}

# says STATUS TEXT COMMAND...: the command exits with the status, and prints the text.
says() {
    local status=0
    "${@:3}" > "$scratch/said" 2>&1 < /dev/null || status=$?
    if [ "$status" != "$1" ] || ! grep -aqF -- "$2" "$scratch/said"; then
        cat "$scratch/said"
        echo "wanted status $1 and '$2', got $status, from: ${*:3}"
        return 1
    fi
}

# fuzz FEATURES TARGET...: each target for 15 seconds, under AddressSanitizer.
fuzz() {
    step "Fuzzing ${*:2}"
    for target in "${@:2}"; do
        RUSTC_BOOTSTRAP=1 CARGO_CACHE_RUSTC_INFO=0 CARGO_PROFILE_RELEASE_OPT_LEVEL=2 \
            cargo fuzz run --no-default-features --features "$1" --codegen-units 16 "$target" -- \
            -max_total_time=15 -len_control=0 -timeout=120 -verbosity=0 -print_final_stats=1
    done
}
