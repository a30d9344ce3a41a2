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
