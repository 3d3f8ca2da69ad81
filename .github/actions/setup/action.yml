name: Set up RPLIB
description: Installs RPLIB at the tested versions, and restores the cache of linked files.
inputs:
  folder:
    description: The copy of RPLIB to install.
    default: "."
  cache:
    description: Whether `rplib fetch` may use files that earlier runs fetched.
    default: "true"
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: constraints.txt
    - run: python -m pip install -c "$FOLDER/constraints.txt" -e "$FOLDER"
      shell: bash
      env:
        FOLDER: ${{ inputs.folder }}
    # Files lie there under their hashes, so any earlier cache will do.
    - uses: actions/cache@v6
      if: inputs.cache == 'true'
      with:
        path: ${{ runner.temp }}/linked
        key: linked-${{ hashFiles('data/raw/*/manifest.yaml') }}
        restore-keys: linked-
    - run: echo "RPLIB_FETCH_CACHE=$RUNNER_TEMP/linked" >> "$GITHUB_ENV"
      if: inputs.cache == 'true'
      shell: bash
