name: Pull request

# A pull request's code runs here, so this workflow has no secrets and cannot write.
on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.event.pull_request.number }}
  cancel-in-progress: true

env:
  # What is checked out is a merge into the base branch. The event's own base.sha can be older.
  BASE: HEAD^1
  # Or a file at the top of the pull request could stand in for a module of the base's checker.
  PYTHONSAFEPATH: "1"

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Take the checker from the base
        run: git worktree add --detach "$RUNNER_TEMP/base" "$BASE"
      - uses: ./.github/actions/setup
        with:
          folder: ${{ runner.temp }}/base
      - run: rplib fetch --base "$BASE"
      - run: rplib check --base "$BASE" --as-base

  preview:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 330
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: rplib fetch --base "$BASE"
      - name: Check new code, and the cards that it made
        run: git diff --quiet "$BASE" -- src pyproject.toml constraints.txt || rplib check --base "$BASE"
      - name: Compute missing cards, for an hour at most
        run: timeout 60m rplib build --no-site || [ $? = 124 ]
      - run: rplib changes --base "$BASE" >> "$GITHUB_STEP_SUMMARY"
      - run: rplib fetch --browser
        # Without it, the page that analyses a visitor's file says what is missing.
        continue-on-error: true
        timeout-minutes: 5
      - run: rplib build --site-only
        env:
          RPLIB_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v7
        with:
          name: site-preview
          path: build/site
          retention-days: 7
