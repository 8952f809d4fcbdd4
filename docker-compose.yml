# One instance on SQLite, at port 8080:
#   docker compose up
# Two instances on PostgreSQL behind a proxy, at port 8081:
#   POSTGRES_PASSWORD=... docker compose --profile postgres up proxy

x-server: &server
  build: .
  restart: unless-stopped
  healthcheck:
    test: [CMD, curl, -fsS, "http://127.0.0.1:8080/readyz"]
    interval: 10s
    timeout: 5s
    start_period: 10s

x-instance: &instance
  <<: *server
  profiles: [postgres]
  environment:
    BANMEN_DATABASE: postgres://banmen@postgres/banmen
    PGPASSWORD: ${POSTGRES_PASSWORD:-}
    BANMEN_TRUSTED_PROXIES: 172.29.80.0/24
  networks: [cluster]
  depends_on:
    postgres:
      condition: service_healthy

services:
  banmen:
    <<: *server
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]

  one: *instance
  two: *instance

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: banmen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [cluster]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, banmen]
      interval: 5s

  proxy:
    image: nginx:stable
    profiles: [postgres]
    restart: unless-stopped
    ports: ["127.0.0.1:8081:80"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: [cluster]
    depends_on:
      one:
        condition: service_healthy
        restart: true
      two:
        condition: service_healthy
        restart: true

networks:
  cluster:
    ipam:
      config:
        - subnet: 172.29.80.0/24

volumes:
  data:
  postgres:
