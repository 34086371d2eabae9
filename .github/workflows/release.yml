name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - run: scripts/release dist
      - name: Check that the tag is the program's version
        run: test "$(build/portable/ricochet --version)" = "ricochet ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist

  try:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      matrix:
        image: ["ubuntu:22.04", "ubuntu:24.04", "debian:13"]
    container: ${{ matrix.image }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
      - name: Start the archive's program with nothing installed
        run: |
          tar --extract --file ricochet-linux-x86_64.tar.gz
          ricochet-linux-x86_64/bin/ricochet list problems
      - name: Install the package, and judge a file
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update && apt-get install --yes ./ricochet_*.deb
          echo 'def solution(n): return bin(n).count("1")' >12980.py
          ricochet judge 12980.py

  publish:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" --clobber ./*.tar.gz ./*.deb SHA256SUMS
