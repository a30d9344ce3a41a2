name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      # The tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: cargo test --locked
      # A static binary starts on any Linux, however old its C library.
      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y musl-tools
          rustup target add x86_64-unknown-linux-musl
          echo CARGO_BUILD_TARGET=x86_64-unknown-linux-musl >> "$GITHUB_ENV"
      - if: github.ref_type == 'tag'
        run: |
          cargo build --locked --release -p mazejudge -p mazejudge-gen
          built="target/${CARGO_BUILD_TARGET:-.}/release"
          "$built/mazejudge" solve maze docs/samples/maze.in | diff - docs/samples/maze.out
          name="mazejudge-$RUNNER_OS-$RUNNER_ARCH"
          mkdir "$name" dist
          cp "$built/mazejudge" "$built/mazegen" LICENSE "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d@ -f2)" --locked
      - run: web/build
      - run: cargo build --locked --release -p mazejudge -p mazejudge-gen
      - run: npm --prefix web run lint
      - run: CHROMIUM="$(command -v google-chrome)" npm --prefix web test
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/mazejudge.html

  release:
    if: github.ref_type == 'tag'
    needs: [command, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
