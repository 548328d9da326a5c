# The checks mostly use one core, and the tests often wait. At the lowest priority the checks fill those gaps.
start_checks() {
  CHECKS_LOG=$(mktemp)
  # Job control gives them a process group, so that they can be stopped together.
  set -m
  nice -n 19 npm run check </dev/null >"$CHECKS_LOG" 2>&1 &
  CHECKS_PID=$!
  set +m
}

# Prints what the checks said, and fails if they did.
wait_for_checks() {
  local status=0
  wait "$CHECKS_PID" || status=$?
  CHECKS_PID=
  cat "$CHECKS_LOG"
  rm "$CHECKS_LOG"
  return "$status"
}

stop_checks() {
  [ -n "${CHECKS_PID:-}" ] || return 0
  kill -- "-$CHECKS_PID" 2>/dev/null || true
  rm "$CHECKS_LOG"
}
