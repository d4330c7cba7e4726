# Builds the packages of the three systems. A tag such as v1.2.0 also drafts a release with them.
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

env:
  TAURI_CLI: "@tauri-apps/cli@2.13.1"

jobs:
  test:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: cargo xtask test

  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the .deb also installs on Debian 12.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: mkdir out

      - name: Debian package
        if: runner.os == 'Linux'
        run: |
          cargo xtask package
          cp target/package/*.deb out/

      - name: Licences to ship with the installer
        if: runner.os != 'Linux'
        run: |
          cargo xtask notices > src-tauri/NOTICES.txt
          echo '{"bundle": {"resources": ["NOTICES.txt"]}}' > bundle.json

      - name: Windows installer and command line
        if: runner.os == 'Windows'
        run: |
          npx --yes "$TAURI_CLI" build --bundles nsis --config bundle.json
          cargo build --release --locked --package muster
          target/release/muster.exe check catalog/briskars/example.json
          cp target/release/bundle/nsis/*.exe out/
          7z a out/muster-command-line-windows.zip ./target/release/muster.exe ./src-tauri/NOTICES.txt

      - name: macOS disk image and command line, for Intel and Apple silicon
        if: runner.os == 'macOS'
        env:
          # An ad hoc signature: Apple silicon runs nothing without one.
          APPLE_SIGNING_IDENTITY: "-"
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          npx --yes "$TAURI_CLI" build --bundles dmg --config bundle.json --target universal-apple-darwin
          cargo build --release --locked --package muster --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output muster target/{aarch64,x86_64}-apple-darwin/release/muster
          ./muster check catalog/briskars/example.json
          cp target/universal-apple-darwin/release/bundle/dmg/*.dmg out/
          tar czf out/muster-command-line-macos.tar.gz muster -C src-tauri NOTICES.txt

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: out/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: out
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" out/* --draft --verify-tag --generate-notes
