name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: sudo python3 packaging/bootstrap.py libraries
      - name: Run the tests and every check
        if: runner.os == 'Linux'
        run: .ci/run
      # The overlay's page is the same everywhere, and only the Linux runner has `chromium`.
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python packaging/bootstrap.py test --ignore tests/broadcast/test_overlay_page.py
      - name: Check the wheel
        if: runner.os != 'Linux'
        run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python packaging/check_install.py wheel

  bundle:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's libraries and a display
        if: runner.os == 'Linux'
        run: |
          sudo python3 packaging/bootstrap.py libraries
          sudo apt-get install -y xvfb
      - name: Build the bundle and play a duel in it
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} python packaging/bootstrap.py bundle
      - uses: actions/upload-artifact@v6
        with:
          name: caughtsteel-${{ runner.os }}-${{ runner.arch }}
          path: dist/
          if-no-files-found: error
          compression-level: 0
