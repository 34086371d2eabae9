# Judges every solution in your repository on each push.
# Copy this file to .github/workflows/, and set these repository variables:
#   RICOCHET_REPOSITORY  OWNER/NAME of the repository that holds ricochet
#   RICOCHET_SOLUTIONS   the folder of your solutions (default: all files)
name: Judge solutions

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Check the settings
        if: ${{ !vars.RICOCHET_REPOSITORY }}
        run: echo "::error::Set the repository variable RICOCHET_REPOSITORY" && exit 1
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.RICOCHET_REPOSITORY }}
      - name: Build the package
        run: |
          scripts/run --version
          apt-get install --yes dpkg-dev file
          cpack --config build/release/CPackConfig.cmake
      - uses: actions/upload-artifact@v6
        with:
          name: package
          path: ricochet_*.deb

  judge:
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: package
      - run: apt-get update && apt-get install --yes ./ricochet_*.deb
      - name: Judge one shard
        env:
          SOLUTIONS: ${{ vars.RICOCHET_SOLUTIONS || '.' }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: ricochet judge "$SOLUTIONS" --shard "$SHARD" --format json --output shard-${{ matrix.shard }}.json
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  report:
    needs: [build, judge]
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: apt-get update && apt-get install --yes --no-install-recommends ./ricochet_*.deb
      - name: Write the job summary
        run: ricochet report shard-*.json --format markdown >>"$GITHUB_STEP_SUMMARY"
      - name: Draw the failures
        if: ${{ !cancelled() }}
        run: ricochet report shard-*.json --format html --output report.html
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.html
