# Put a token in .env, then: docker compose up --detach --build
services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    # A stop waits for posts that are being sent.
    stop_grace_period: 40s
    environment:
      REDIS_URL: redis://redis:6379/0
      FREECELL_REDIS_CHECK: ${FREECELL_REDIS_CHECK:-}
      FREECELL_REDIS_REPLICAS: ${FREECELL_REDIS_REPLICAS:-}
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      DISCORD_SHARD_COUNT: ${DISCORD_SHARD_COUNT:-}
      DISCORD_SHARD_IDS: ${DISCORD_SHARD_IDS:-}
      TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      TELEGRAM_WEBHOOK_URL: ${TELEGRAM_WEBHOOK_URL:-}
      TELEGRAM_WEBHOOK_SECRET: ${TELEGRAM_WEBHOOK_SECRET:-}
      TELEGRAM_WEBHOOK_LISTEN: 0.0.0.0:8080
      DISCORD_CLIENT_SECRET: ${DISCORD_CLIENT_SECRET:-}
      FREECELL_PUBLIC_URL: ${FREECELL_PUBLIC_URL:-}
      FREECELL_WEB_LISTEN: 0.0.0.0:8652
      FREECELL_METRICS_LISTEN: ${FREECELL_METRICS_LISTEN:-}
      FREECELL_LOG_LEVEL: ${FREECELL_LOG_LEVEL:-}
      FREECELL_PROOF_MEGABYTES: ${FREECELL_PROOF_MEGABYTES:-}
    depends_on:
      redis:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "freecell", "health"]
      interval: 30s
      timeout: 10s
      start_period: 60s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &rotated
      driver: json-file
      options: {max-size: 10m, max-file: "3"}

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    # Every write is on disk before Redis answers, and nothing is evicted.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      # While Redis loads its data it answers, but not with PONG.
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      start_period: 120s
    logging: *rotated

  # HTTPS for the touch table and Telegram's webhook. Set FREECELL_PUBLIC_URL, TELEGRAM_WEBHOOK_URL
  # or both, and add: --profile https
  caddy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    environment: &addresses
      FREECELL_PUBLIC_URL: ${FREECELL_PUBLIC_URL:-}
      TELEGRAM_WEBHOOK_URL: ${TELEGRAM_WEBHOOK_URL:-}
    # A Caddyfile can't leave a site out, or cut an address down to its host, so sh writes one.
    entrypoint: &start-caddy
      - sh
      - -euc
      - |
        stop() { echo "$$1" >&2; exit 2; }
        origin() {
          [ -n "$$2" ] || return 0
          echo "$$2" | tr A-Z a-z | sed -E 's,^([a-z]+://[^/?#]*).*,\1,; s,:443$$,,' |
            grep -Ex 'https://[^][:space:]:@{}]+|http://[^[:space:]@{}]+' ||
            stop "$$1 must be like https://cards.example.org, with no port, for the https profile."
        }
        table=$$(origin FREECELL_PUBLIC_URL "$$FREECELL_PUBLIC_URL")
        webhook=$$(origin TELEGRAM_WEBHOOK_URL "$$TELEGRAM_WEBHOOK_URL")
        [ -n "$$table$$webhook" ] ||
          stop "The https profile needs FREECELL_PUBLIC_URL or TELEGRAM_WEBHOOK_URL: set one in .env."
        [ "$$0" = serve ] || exit 0
        exec caddy run --adapter caddyfile --config - <<END
        {
          admin off
        }
        $$(for site in $$(printf '%s\n' "$$table" "$$webhook" | uniq); do
          printf '%s {\n route {\n' "$$site"
          # Telegram only posts and the table never does, so they can share a host and any path.
          [ "$$site" != "$$webhook" ] || printf '@post method POST\n reverse_proxy @post bot:8080\n'
          [ "$$site" != "$$table" ] || echo 'reverse_proxy bot:8652'
          printf 'respond 404\n }\n}\n'
        done)
        END
    command: [serve]
    depends_on:
      check-FREECELL_PUBLIC_URL-and-TELEGRAM_WEBHOOK_URL:
        condition: service_completed_successfully
    ports: ["80:80", "443:443"]
    volumes:
      - caddy-data:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

  # Runs once, so that a missing address stops `up`, where Caddy would restart for ever. With
  # --detach, Compose shows only the name of the service that failed.
  check-FREECELL_PUBLIC_URL-and-TELEGRAM_WEBHOOK_URL:
    image: caddy:2-alpine
    profiles: [https]
    restart: "no"
    environment: *addresses
    entrypoint: *start-caddy
    command: [check]
    network_mode: none
    cap_drop: [ALL]

volumes:
  redis-data:
  caddy-data:
