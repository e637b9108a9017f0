# Runs the Rust tests on the systems whose consoles, paths and signals differ from Linux's.
name: Other systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - name: Keep line ends as they are, since tests compare files byte for byte
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked --no-fail-fast

  browsers:
    runs-on: ubuntu-24.04
    # Debian has Firefox ESR and WebKit's driver as plain packages.
    container: rust:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/test-web --other-browsers
