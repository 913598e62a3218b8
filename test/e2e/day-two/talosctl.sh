#!/bin/sh
# Runs the real talosctl, but for the two commands that need kubelets. Each call is logged in $FAKE_DIR/calls.
# A file $FAKE_DIR/fail-COMMAND makes a faked command fail, once it has been called as often as the file says.
set -eu
echo "$*" >> "$FAKE_DIR/calls"

previous=
for argument; do
  if [ "$previous" = --talosconfig ]; then stat -c '%a %n' "$argument" > "$FAKE_DIR/talosconfig"; fi
  previous=$argument
done

case $1 in
  health | upgrade-k8s)
    if [ -e "$FAKE_DIR/fail-$1" ] && [ "$(grep -c "^$1 " "$FAKE_DIR/calls")" -ge "$(cat "$FAKE_DIR/fail-$1")" ]; then
      echo "injected failure of $1" >&2
      exit 1
    fi
    ;;
  *) exec "$REAL_TALOSCTL" "$@" ;;
esac
