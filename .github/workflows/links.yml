name: Linked files

# GitHub turns a schedule off after 60 idle days, so publishing calls this too.
on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
  workflow_call:
    inputs:
      publishing:
        description: Only warn, and ask nothing if every link has worked this week.
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  fetch:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - id: date
        run: date +week=%G-%V | tee "$RUNNER_TEMP/week" >> "$GITHUB_OUTPUT"
      - id: earlier
        if: inputs.publishing
        uses: actions/cache/restore@v6
        with:
          path: ${{ runner.temp }}/week
          key: links-worked-${{ steps.date.outputs.week }}
      - if: steps.earlier.outputs.cache-hit != 'true'
        uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: steps.earlier.outputs.cache-hit != 'true'
        uses: ./.github/actions/setup
        with:
          cache: "false"
      # Without the cache, this tries every URL and checks every hash.
      - id: fetch
        if: steps.earlier.outputs.cache-hit != 'true'
        continue-on-error: ${{ inputs.publishing == true }}
        timeout-minutes: 45
        run: |
          rplib fetch 2> "$RUNNER_TEMP/log" && exit
          cat "$RUNNER_TEMP/log"
          echo "::warning::Some linked files could not be fetched; the run's summary lists them."
          { echo "### Dead links"; sed -n 's/^Error: /\n    /p' "$RUNNER_TEMP/log"; } >> "$GITHUB_STEP_SUMMARY"
          exit 1
      - if: steps.fetch.outcome == 'success'
        uses: actions/cache/save@v6
        with:
          path: ${{ runner.temp }}/week
          key: links-worked-${{ steps.date.outputs.week }}
