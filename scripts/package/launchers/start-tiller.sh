#!/bin/sh
# Opens Tiller on Linux. Where Chromium's sandbox cannot start, this says what to do. It never turns the sandbox off.
system() { PATH=/usr/bin:/bin:$PATH "$@"; }

tiller_folder=$(system readlink -f -- "$0")
tiller_folder=${tiller_folder%/*}
tiller_app=$tiller_folder/tiller-app
# The terminals of some editors set it.
unset ELECTRON_RUN_AS_NODE

refuse() {
  printf '\n%s\n' "$1" >&2
  # Started from an icon, there is no terminal to read.
  [ -t 2 ] || zenity --error --no-markup --title=Tiller --text="$1" 2>/dev/null || kdialog --error "$1" 2>/dev/null
  exit 1
}

for tiller_argument; do
  [ "$tiller_argument" != --no-sandbox ] || exec "$tiller_app" "$@"
done
[ "$(system id -u)" != 0 ] ||
  refuse "Chromium's sandbox does not run as root. Start Tiller as an ordinary user, or add --no-sandbox to go without it."
system unshare --user --map-root-user true 2>/dev/null && exec "$tiller_app" "$@"

# An AppArmor profile or a setuid helper may still let the sandbox start, and only trying tells.
"$tiller_app" "$@" &
tiller_pid=$!
trap 'kill "$tiller_pid"; wait "$tiller_pid"; exit' HUP INT TERM
wait "$tiller_pid"
tiller_status=$?
# Chromium gives up with SIGTRAP or SIGABRT.
[ "$tiller_status" = 133 ] || [ "$tiller_status" = 134 ] || exit "$tiller_status"

if [ -e "$tiller_folder/AppRun" ] && [ -n "${APPIMAGE:-}" ]; then
  tiller_app=$APPIMAGE
  tiller_serve="unpack the .tar.gz download, and run bin/tiller serve"
else
  tiller_serve="run bin/tiller serve in $tiller_folder"
fi
refuse "Tiller stopped. Chromium's sandbox needs user namespaces, and this system restricts them. Choose one:

1. On Ubuntu 23.10 and later, allow them for Tiller. Save this as /etc/apparmor.d/tiller:

     abi <abi/4.0>,
     profile tiller \"$tiller_app\" flags=(unconfined) {
       userns,
     }

   Then run: sudo apparmor_parser -r /etc/apparmor.d/tiller
   Elsewhere, set kernel.unprivileged_userns_clone to 1, and user.max_user_namespaces above 0.

2. Use Tiller in your own browser, which needs no administrator: $tiller_serve

3. Add --no-sandbox. A web page that attacks Tiller's built-in browser can then reach all your files."
