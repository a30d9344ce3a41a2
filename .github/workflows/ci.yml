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

# Each step that runs anything is a script in `.ci/`, so it can be tried without GitHub.
jobs:
  check:
    runs-on: ubuntu-latest
    # The scripts install Debian's packages.
    container:
      image: rust:bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/mazejudge.html

  command:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: .ci/test
      - if: github.ref_type == 'tag'
        run: .ci/package
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  release:
    if: github.ref_type == 'tag'
    needs: [check, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: target/dist
          merge-multiple: true
      - run: .ci/release
        env:
          GH_TOKEN: ${{ github.token }}
