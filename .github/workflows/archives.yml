# Builds the release archive for each system and plays every game from it. A tag such as v0.1.0 also drafts a release.
name: archives
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, since a program needs at least the glibc that it was built with.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run: { shell: bash }
    steps:
      # The games' data files, and the migrations' checksums, must be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2-dev
      - run: packaging/archive
      - name: Play from the archive
        run: |
          mkdir unpacked && cd unpacked
          if [[ $RUNNER_OS == Windows ]]; then 7z x ../target/archives/*.zip; else tar -xf ../target/archives/*.tar.gz; fi
          cd yanwu-*
          ./yanwu-server selftest
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/archives/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - run: sha256sum yanwu-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" yanwu-* SHA256SUMS --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
