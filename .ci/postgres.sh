# PostgreSQL refuses to run as root.
as_database_user() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

stop_postgres() {
  [ -n "${POSTGRES_DIR:-}" ] || return 0
  as_database_user "$(postgres_bin)/pg_ctl" -D "$POSTGRES_DIR/data" -m immediate stop >/dev/null || true
  rm -rf "$POSTGRES_DIR"
}

# Starts a throwaway server on a free loopback port, and sets POSTGRES_URL.
start_postgres() {
  local port
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { process.stdout.write(String(s.address().port)); s.close() })")
  POSTGRES_DIR=$(mktemp -d /tmp/kitaroo-postgres.XXXXXX)
  [ "$(id -u)" != 0 ] || chown postgres "$POSTGRES_DIR"

  as_database_user "$(postgres_bin)/initdb" -D "$POSTGRES_DIR/data" -U postgres -A trust -E UTF8 --locale=C.UTF-8 >/dev/null
  as_database_user "$(postgres_bin)/pg_ctl" -D "$POSTGRES_DIR/data" -l "$POSTGRES_DIR/log" -w \
    -o "-h 127.0.0.1 -p $port -k $POSTGRES_DIR -c fsync=off" start >/dev/null
  POSTGRES_URL="postgres://postgres@127.0.0.1:$port/postgres"
}
