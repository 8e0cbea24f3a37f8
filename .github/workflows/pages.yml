name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # The size guard and clippy's verdict both depend on the compiler.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            .tools
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/common.sh') }}
      - run: scripts/test
        env:
          # With a domain of your own, set the repository variable SITE_URL.
          SITE_URL: ${{ vars.SITE_URL || format(endsWith(github.repository, '.github.io') && 'https://{1}/' || 'https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
