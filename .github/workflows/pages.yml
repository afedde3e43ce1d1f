# Publishes the site. In a fork, enable Actions first. In the repository's settings, set
# the Pages source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: ~/.cache/pipsheet
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - run: scripts/build
      # What upload-pages-artifact does, whose version 4 still runs on Node 20.
      - run: tar --directory dist --create --file "$RUNNER_TEMP/artifact.tar" .
      - uses: actions/upload-artifact@v6
        with:
          name: github-pages
          path: ${{ runner.temp }}/artifact.tar
          retention-days: 1
      - id: deploy
        uses: actions/deploy-pages@v5
