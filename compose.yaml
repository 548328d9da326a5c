# Untried: no Docker engine has run this.
# A site, a worker and PostgreSQL on one machine. Settings come from .env, which must hold POSTGRES_PASSWORD
# (letters and digits). With nothing else in it, this is a demo at http://127.0.0.1:3000.
# Live mode needs the settings in docs/deployment.md. A proxy on this machine reaches the site from the gateway of
# compose's network, so TRUSTED_PROXIES takes that network, such as 172.16.0.0/12, and not 127.0.0.1.

x-kitaroo: &kitaroo
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
    # The image has no certificate, and the network between these containers does not leave the machine.
    DATABASE_URL: postgres://kitaroo:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/kitaroo?sslmode=disable
  volumes:
    - files:/data
  depends_on:
    database:
      condition: service_healthy

services:
  site:
    <<: *kitaroo
    command: [start, --no-jobs]
    ports:
      # Only a proxy on this machine, which ends TLS, should reach it.
      - 127.0.0.1:3000:3000

  worker:
    <<: *kitaroo
    command: [worker]
    healthcheck:
      disable: true

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: kitaroo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kitaroo]
      interval: 2s
      retries: 30

volumes:
  database:
  files:
