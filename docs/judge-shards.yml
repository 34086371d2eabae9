# The same as judge-solutions.yml, on four machines, for a repository with thousands of files.
name: Judge solutions

on: [push, pull_request]

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: OWNER/ricochet@main
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}

  report:
    needs: judge
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/ricochet@main
        with:
          merge-shards: true
