name: Test and build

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
  linux:
    runs-on: ubuntu-latest
    # An old Ubuntu, since the build needs a C library at least as new as its builder's.
    container: ubuntu:22.04
    timeout-minutes: 30
    env:
      DEBIAN_FRONTEND: noninteractive
      # Not the runner's own cache, whose Python is built for the runner's newer C library.
      AGENT_TOOLSDIRECTORY: /opt/tools
    steps:
      - name: Install what the container lacks
        run: |
          apt-get update -q
          apt-get install -qy ca-certificates git libexpat1 libsqlite3-0 lsb-release tzdata
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test, lint, build, and play the executable
        run: .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: kakurasu-linux
          path: dist/kakurasu-*.tar.gz
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test and build
        run: |
          python -m pip install -c constraints.txt -e ".[test,build]"
          python -m pytest
          python build/package.py
      - name: Start the executable
        env:
          PROGRAM: ${{ runner.os == 'Windows' && 'kakurasu-console.exe' || 'kakurasu' }}
        run: |
          "dist/kakurasu/$PROGRAM" daily | "dist/kakurasu/$PROGRAM" print - --output dailies.pdf
      - uses: actions/upload-artifact@v6
        with:
          name: kakurasu-${{ matrix.os }}
          path: dist/kakurasu-*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --notes-file CHANGELOG.md
