name: Site

on:
  push:
  pull_request:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

env:
  BROWSER_PACKAGES: webkit2gtk-driver xvfb xauth # Ubuntu's runner has Chrome and Firefox

jobs:
  test:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: sudo apt-get update && xargs sudo apt-get install -y <<< "$BROWSER_PACKAGES"
      - name: Build the site and test everything
        run: make test && make test-wide

  macos:
    if: github.event_name != 'schedule'
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Get Chromium
        run: make .venv/test.installed && .venv/bin/playwright install chromium
      - name: Build the site and test everything
        run: make test && make test-wide

  windows:
    if: github.event_name != 'schedule'
    runs-on: windows-latest
    timeout-minutes: 90
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # The README's commands, one to a step, since cmd reports only a step's last failure.
      - run: python -m venv .venv
      - run: .venv\Scripts\python -m pip install --constraint constraints.txt --editable ".[labs,site,test]"
      - run: .venv\Scripts\playwright install chromium
      - run: .venv\Scripts\python -m regularization.site.build
      - run: .venv\Scripts\python -X utf8 -m pytest
      - run: .venv\Scripts\python -X utf8 -m pytest -m "long and site"
      - run: .venv\Scripts\regularization labs my-labs

  pytorch:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Compare the lessons with PyTorch, XGBoost and LightGBM
        run: make test-pytorch

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site for its address
        run: make site
        env:
          SITE_PATH: ${{ steps.pages.outputs.base_path }}/
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v5

  newest:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: sudo apt-get update && xargs sudo apt-get install -y <<< "$BROWSER_PACKAGES"
      - name: Take the newest Python and JavaScript packages
        run: |
          make .venv/site.installed PINS=
          .venv/bin/python -m regularization.site.deno update --latest '!pyodide'
      - name: Build the site and test everything
        run: make test PINS= && make test-wide

  long:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update && xargs sudo apt-get install -y <<< "$BROWSER_PACKAGES"
      - name: Run the calibrations and sweeps
        run: make test-long
