# A cluster of two nodes, with PostgreSQL and NATS. Only the nodes' ports are open to the outside.
#
# Put these in a file named .env beside this one, and run `docker compose up --build --detach`:
#   YANWU_HOST=games.example.org   where players reach this machine
#   POSTGRES_PASSWORD=…            letters and digits, such as those from `openssl rand -hex 24`
name: yanwu

x-node: &node
  build: ..
  init: true
  restart: unless-stopped
  stop_grace_period: 60s
  ulimits:
    nofile: 65536
  environment:
    YANWU_DATABASE: postgres://yanwu:${POSTGRES_PASSWORD:?set it in .env}@postgres/yanwu
    YANWU_NATS: nats://nats:4222
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_healthy }

services:
  node-1:
    <<: *node
    ports: ["7420:7420/tcp", "7420:7420/udp"]
    volumes: ["node-1:/var/lib/yanwu"]
    configs: [{ source: node-1, target: /etc/yanwu/yanwu.toml }]

  node-2:
    <<: *node
    ports: ["7430:7420/tcp", "7430:7420/udp"]
    volumes: ["node-2:/var/lib/yanwu"]
    configs: [{ source: node-2, target: /etc/yanwu/yanwu.toml }]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: yanwu
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on its socket alone, and then stops.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, yanwu]
      interval: 2s
      retries: 30

  nats:
    image: nats:2-alpine
    restart: unless-stopped
    command: [--http_port, "8222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      retries: 30

configs:
  node-1:
    content: |
      listen = "0.0.0.0:7420"
      public_address = "${YANWU_HOST:?set it in .env}:7420"
      data_dir = "/var/lib/yanwu"
  node-2:
    content: |
      listen = "0.0.0.0:7420"
      public_address = "${YANWU_HOST:?set it in .env}:7430"
      data_dir = "/var/lib/yanwu"

volumes:
  node-1:
  node-2:
  postgres:
