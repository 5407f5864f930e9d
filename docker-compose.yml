# Put a token in .env, then: docker compose up --detach --build
services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    environment:
      REDIS_URL: redis://redis:6379/0
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      DISCORD_SHARD_COUNT: ${DISCORD_SHARD_COUNT:-}
      DISCORD_SHARD_IDS: ${DISCORD_SHARD_IDS:-}
      TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      TELEGRAM_WEBHOOK_URL: ${TELEGRAM_WEBHOOK_URL:-}
      TELEGRAM_WEBHOOK_SECRET: ${TELEGRAM_WEBHOOK_SECRET:-}
      TELEGRAM_WEBHOOK_LISTEN: ${TELEGRAM_WEBHOOK_LISTEN:-0.0.0.0:8080}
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

  # HTTPS for the touch table. Set FREECELL_PUBLIC_URL, and add: --profile https
  caddy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    command: caddy reverse-proxy --from ${FREECELL_PUBLIC_URL:-} --to bot:8652
    ports: ["80:80", "443:443"]
    volumes:
      - caddy-data:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

volumes:
  redis-data:
  caddy-data:
