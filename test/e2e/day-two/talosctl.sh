#!/bin/sh
# Runs the real talosctl, and notes each call and the mode of its credentials in $NOTES_DIR.
set -eu
echo "$*" >> "$NOTES_DIR/calls"

previous=
for argument; do
  if [ "$previous" = --talosconfig ]; then stat -c '%a %n' "$argument" > "$NOTES_DIR/talosconfig"; fi
  previous=$argument
done

exec "$REAL_TALOSCTL" "$@"
