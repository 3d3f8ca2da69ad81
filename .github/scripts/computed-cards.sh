#!/usr/bin/env bash
# Brings the cards that publishing computes into main. Where main is protected, or has moved on,
# they wait on a branch with a pull request, and the next run starts from them.
set -euo pipefail

branch=computed-cards

# The waiting files, but for those that main has changed or has no dataset for any more.
restore() {
    git rev-parse --quiet --verify "origin/$branch" > /dev/null || return 0
    local start
    start=$(git merge-base HEAD "origin/$branch")
    changed() { git diff --name-only --no-renames "$@" -- cards data/processed | sort; }
    comm -23 <(changed --diff-filter=AM "$start" "origin/$branch") <(changed "$start" HEAD) |
        xargs --no-run-if-empty --delimiter '\n' git restore --source "origin/$branch" --
    rplib remove --orphans
}

offer() {
    # Only what a build makes, and no deletion: those are for a person to commit.
    for folder in cards data/processed; do
        [ ! -d "$folder" ] || git add --ignore-removal "$folder"
    done
    if ! git diff --cached --quiet; then
        git -c user.name="github-actions[bot]" \
            -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --quiet --message "Compute missing cards"
        if ! git push origin HEAD:main; then
            propose
            return
        fi
    fi
    if git ls-remote --exit-code --heads origin "$branch" > /dev/null; then
        git push origin --delete "$branch"
    fi
}

propose() {
    git push --force origin "HEAD:refs/heads/$branch"
    [ -n "$(gh pr list --head "$branch" --json number --jq '.[].number')" ] ||
        gh pr create --base main --head "$branch" --title "Compute missing cards" \
            --body "The site shows these cards already. Merge this to keep them in main." ||
        echo "::warning::New cards wait on the branch $branch; open a pull request from it."
}

case "${1:-}" in
    restore) restore ;;
    offer) offer ;;
    *) echo "usage: $0 restore|offer" >&2 && exit 2 ;;
esac
