# The bot on three Redis servers and three Sentinels, in place of docker-compose.yml's one Redis.
# Put a token in .env, then: docker compose --file docker-compose.sentinel.yml up --detach --build
# On one machine this outlives a server, but not the machine. See docs/redis.md.
name: freecell-sentinel

x-node: &node
  image: redis:8-alpine
  restart: unless-stopped
  user: redis
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

# Each writes its part in a failover into its own file, so the file is made only at the first start.
x-server: &server
  <<: *node
  command:
    - sh
    - -c
    - >-
      [ -f redis.conf ] || echo "$$FIRST_CONFIG" > redis.conf;
      exec redis-server ./redis.conf --appendonly yes --appendfsync always
      --maxmemory-policy noeviction --repl-diskless-sync-delay 0 --protected-mode no

x-sentinel: &sentinel
  <<: *node
  command:
    - sh
    - -c
    - >-
      [ -f sentinel.conf ] || echo "$$FIRST_CONFIG" > sentinel.conf;
      exec redis-server ./sentinel.conf --sentinel
  environment:
    FIRST_CONFIG: |
      sentinel monitor freecell 172.29.52.11 6379 2
      sentinel down-after-milliseconds freecell 3000
      sentinel failover-timeout freecell 10000
  healthcheck:
    test: ["CMD-SHELL", "redis-cli -p 26379 sentinel ckquorum freecell | grep -q ^OK"]
    interval: 5s
    timeout: 3s
    start_period: 60s

services:
  bot:
    extends: {file: docker-compose.yml, service: bot}
    environment:
      REDIS_URL: redis+sentinel://sentinel-1:26379,sentinel-2:26379,sentinel-3:26379/freecell
    depends_on: !override
      sentinel-1: {condition: service_healthy}

  # The addresses are fixed, because the name of a container that has stopped doesn't resolve.
  redis-1:
    <<: *server
    environment: {FIRST_CONFIG: ""}
    volumes: ["redis-1:/data"]
    networks: {default: {ipv4_address: 172.29.52.11}}
  redis-2:
    <<: *server
    environment: {FIRST_CONFIG: replicaof 172.29.52.11 6379}
    volumes: ["redis-2:/data"]
    networks: {default: {ipv4_address: 172.29.52.12}}
  redis-3:
    <<: *server
    environment: {FIRST_CONFIG: replicaof 172.29.52.11 6379}
    volumes: ["redis-3:/data"]
    networks: {default: {ipv4_address: 172.29.52.13}}

  sentinel-1:
    <<: *sentinel
    volumes: ["sentinel-1:/data"]
    networks: {default: {ipv4_address: 172.29.52.21}}
  sentinel-2:
    <<: *sentinel
    volumes: ["sentinel-2:/data"]
    networks: {default: {ipv4_address: 172.29.52.22}}
  sentinel-3:
    <<: *sentinel
    volumes: ["sentinel-3:/data"]
    networks: {default: {ipv4_address: 172.29.52.23}}

networks:
  default:
    ipam:
      config: [{subnet: 172.29.52.0/24, ip_range: 172.29.52.128/25}]

volumes:
  redis-1:
  redis-2:
  redis-3:
  sentinel-1:
  sentinel-2:
  sentinel-3:
