name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      trusted:
        description: A commit whose cards need not be solved again; by default the last one published without a fault.
        required: false

permissions:
  contents: read

concurrency: publish

jobs:
  # A step that fails or runs out of time turns the run red, and the later ones still run.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 355
    permissions:
      actions: read
      contents: write
      pages: read
      pull-requests: write
    env:
      GH_TOKEN: ${{ github.token }}
    outputs:
      upload: ${{ steps.upload.outcome }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: main
          fetch-depth: 0
      - uses: ./.github/actions/setup
      - id: pages
        uses: actions/configure-pages@v6
      - run: rplib fetch
        # The site needs no linked file, and the job `links` reports a dead one.
        continue-on-error: true
        timeout-minutes: 20
      - run: rplib fetch --browser
        # Without it, the page that analyses a visitor's file says what is missing.
        continue-on-error: true
        timeout-minutes: 5
      - name: Check what has changed since the last sound run
        if: ${{ !cancelled() }}
        timeout-minutes: 120
        env:
          TRUSTED: ${{ inputs.trusted }}
          BEFORE: ${{ github.event.before }}
        run: |
          last=$(gh run list --workflow publish.yml --branch main --status success --limit 1 --json headSha --jq '.[].headSha' || true)
          for base in "$TRUSTED" "$last" "$BEFORE" HEAD; do
            git cat-file -e "$base^{commit}" 2> /dev/null && break
          done
          rplib check --base "$base" --refused "$RUNNER_TEMP/refused"
      - name: Take up the cards that wait for a merge
        if: ${{ !cancelled() }}
        run: .github/scripts/computed-cards.sh restore
      - name: Compute missing cards
        if: ${{ !cancelled() }}
        timeout-minutes: 180
        run: rplib build --no-site
      - name: Push the new cards, or propose them
        if: ${{ !cancelled() }}
        run: .github/scripts/computed-cards.sh offer
      - name: Draw the site, without what the check refused
        if: ${{ !cancelled() }}
        env:
          RPLIB_SITE_URL: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
          RPLIB_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
        run: |
          touch "$RUNNER_TEMP/refused"
          xargs --delimiter '\n' --arg-file "$RUNNER_TEMP/refused" rm -f --
          rplib build --site-only
      - id: upload
        # The catalogue is written after the pages, so a site that has it is whole.
        if: ${{ !cancelled() && hashFiles('build/site/catalog.json') != '' }}
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    if: ${{ !cancelled() && needs.build.outputs.upload == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  links:
    needs: build
    if: ${{ !cancelled() }}
    uses: ./.github/workflows/links.yml
    with:
      publishing: true
