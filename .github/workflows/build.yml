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
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a Linux build needs a C library at least as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test, lint, build, and play the executable
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python -m pip install -c constraints.txt -e ".[test,build]"
          python -m pytest
          python build/package.py
      - name: Start the executable
        if: runner.os != 'Linux'
        env:
          PROGRAM: ${{ runner.os == 'Windows' && 'kakurasu-console.exe' || 'kakurasu' }}
        run: |
          "dist/kakurasu/$PROGRAM" daily | "dist/kakurasu/$PROGRAM" print - --output dailies.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: kakurasu-${{ runner.os }}
          path: |
            dist/kakurasu-*.tar.gz
            dist/kakurasu-*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: archives
          merge-multiple: true
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --notes-file CHANGELOG.md
