#!/bin/sh
# Each fake program in the set-up's tests is a link to this file. It logs how it was called, and
# then runs the commands that the test wrote in the `.does` file beside the link.
echo "${0##*/} $*" >> "$ROOT/calls"
# Adds another fake program, given its path from the project's top and the commands that it runs.
add() {
  PATH=$REAL_PATH mkdir -p "$ROOT/${1%/*}"
  PATH=$REAL_PATH ln -sf "$STAND_IN" "$ROOT/$1"
  echo "$2" > "$ROOT/$1.does"
}
. "$0.does"
