# The long repeats, and the systems that no release waits for.
name: Scheduled

on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        projects: ['webgpu*', 'cpu*', example, installed]
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run scheduled --project '${{ matrix.projects }}'

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm start
      - run: npm test

  gpu:
    # It needs a runner of your own with an NVIDIA card.
    if: vars.HAS_GPU_RUNNER == 'true'
    runs-on: [self-hosted, linux, gpu]
    timeout-minutes: 120
    env:
      UPSWEEP_REAL_GPU: '1'
      UPSWEEP_CONFORMANCE: full
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm test -- --project card --project webgpu
      - run: npm run bench -- --suite targets --json targets.json
      - uses: actions/upload-artifact@v4
        with:
          name: targets
          path: targets.json
