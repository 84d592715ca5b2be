#!/bin/sh
# Refuses a commit that holds an invalid game. It checks what is staged, whatever the working files say.
staged=$(mktemp -d) || exit 2
trap 'rm -rf "$staged"' EXIT
git diff --cached --name-only -z --diff-filter=d -- ':(icase)*.pgn' ':(icase)*.pdn' |
    git checkout-index -z --stdin --prefix="$staged/"
cd "$staged" && pgn-validate --format short .
