# Runs the tests on the three systems. Those that drive the window run on Linux alone.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, so that what is built there also runs on it.
          - { os: ubuntu-latest, container: "rust:1-bookworm" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Poppler and qpdf, on macOS
        if: runner.os == 'macOS'
        run: brew install poppler qpdf
      - name: Poppler and qpdf, on Windows
        if: runner.os == 'Windows'
        run: |
          C:\msys64\usr\bin\pacman.exe --sync --refresh --noconfirm mingw-w64-ucrt-x86_64-poppler mingw-w64-ucrt-x86_64-qpdf
          Add-Content $env:GITHUB_PATH C:\msys64\ucrt64\bin
      - run: cargo xtask test
