#!/bin/sh
# Each pretended program in the set-up's tests is a link to this file. It notes how it was called,
# and then does what the test wrote beside the link.
echo "${0##*/} $*" >> "$ROOT/calls"
# Adds another pretended program: its path from the project's top, then what it does.
add() {
  PATH=$REAL_PATH mkdir -p "$ROOT/${1%/*}"
  PATH=$REAL_PATH ln -sf "$STAND_IN" "$ROOT/$1"
  echo "$2" > "$ROOT/$1.does"
}
. "$0.does"
