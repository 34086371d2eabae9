# Judges the solutions in your repository, and fails only for what a change has broken.
# Copy this file to .github/workflows/. Replace OWNER with the owner of ricochet's repository.
name: Judge solutions

on: [push, pull_request]

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/ricochet@main
