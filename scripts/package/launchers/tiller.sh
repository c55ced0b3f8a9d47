#!/bin/sh
# The `tiller` command, on the Node inside the app. Put this folder on PATH, or link to this file from anywhere.
# A subshell, so that no variable of the user's is changed. Older macOS has no `readlink -f`.
set -- "$(
  self=$0
  while :; do
    case $self in */*) CDPATH='' cd -P -- "${self%/*}/" || exit ;; esac
    self=./${self##*/}
    [ -L "$self" ] || break
    self=$(PATH=/usr/bin:/bin:$PATH readlink "$self") || exit
  done
  cd -P .. && pwd
)" "$@"

run() {
  [ -f "$1" ] && [ -f "$2" ] || return
  tiller_program=$1 tiller_script=$2
  shift 3
  ELECTRON_RUN_AS_NODE=1 exec "$tiller_program" "$tiller_script" "$@"
}
run "$1/tiller-app" "$1/resources/app/scripts/tiller.mjs" "$@"
run "$1/../MacOS/Tiller" "$1/app/scripts/tiller.mjs" "$@"
run "$1/Tiller.exe" "$1/resources/app/scripts/tiller.mjs" "$@"

printf 'tiller: The app is not in %s. Leave this file in its bin folder, and make a link to it.\n' "$1" >&2
exit 2
