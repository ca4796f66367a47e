name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has the browsers and PostgreSQL as ordinary packages, which .ci/run installs.
    container:
      image: node:22-bookworm
      options: --ipc=host
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        # A test builds the first release from the history.
        with:
          fetch-depth: 0
      # The checkout belongs to another user than the container's, and a test runs git in it.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  pages:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
