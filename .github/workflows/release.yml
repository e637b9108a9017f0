# A tag such as v1.2.3 builds everything and drafts a release. A run by hand only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  sources:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid --package shudu | sed 's/.*[#@]//')"
      - run: scripts/test-packages
      - name: Make the crate and the source distribution
        run: |
          cargo package --locked --no-verify --package shudu
          pipx run maturin sdist --manifest-path bindings/python/Cargo.toml --out dist
          cp target/package/*.crate dist
      - uses: actions/upload-artifact@v7
        with:
          name: sources
          path: dist

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs the glibc that it was built with, or a later one. This image has 2.35.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, image: "buildpack-deps:jammy" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, image: "buildpack-deps:jammy" }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.image }}
    env:
      TARGET: ${{ matrix.target }}
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - name: Install rustup in the container
        if: matrix.image
        run: |
          curl --proto =https --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup update stable && rustup default stable
      - run: cargo build --release --locked --target "$TARGET"
      - name: Run the command, and pack it with its man page and completions
        run: |
          name=shudu-$TARGET
          mkdir -p dist "$name/completions"
          cp "target/$TARGET/release/shudu" README.md LICENSE-* "$name"
          cp src/render/pdf/fonts/OFL.txt "$name/LICENSE-FONT"
          shudu=$name/shudu
          "$shudu" generate -n 1000 --seed 1 | "$shudu" solve | "$shudu" check >/dev/null
          "$shudu" man >"$name/shudu.1"
          "$shudu" completions bash >"$name/completions/shudu.bash"
          "$shudu" completions zsh >"$name/completions/_shudu"
          "$shudu" completions fish >"$name/completions/shudu.fish"
          "$shudu" completions powershell >"$name/completions/shudu.ps1"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.target }}
          path: dist

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: stable
          manylinux: "2014"
          args: --release --locked --manifest-path bindings/python/Cargo.toml --out dist
      - name: Test the wheel
        run: |
          pip install dist/*.whl --requirement bindings/python/requirements-test.txt
          pytest bindings/python
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [sources, binaries, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum shudu* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
