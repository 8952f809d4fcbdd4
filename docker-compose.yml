# One instance on SQLite, at port 8080:
#   docker compose up
# Two instances on PostgreSQL behind a proxy, at port 8081:
#   POSTGRES_PASSWORD=... docker compose --profile postgres up proxy

# A name with no value is passed on from your shell or from .env. An empty one counts as unset.
x-settings: &settings
  BANMEN_TLS_CERT:
  BANMEN_TLS_KEY:
  BANMEN_SIGNUP:
  BANMEN_PRIVATE:
  BANMEN_INVITATION_CODE:
  BANMEN_TRUSTED_PROXIES:
  BANMEN_MASTER_MILLIS:
  BANMEN_ENGINE_THREADS:
  BANMEN_ENGINE_QUEUE:
  BANMEN_NO_RATE_LIMIT:
  BANMEN_PUBLIC:
  BANMEN_BODY_BYTES:
  BANMEN_REQUEST_SECONDS:
  BANMEN_SIGNUPS_PER_HOUR:
  BANMEN_PLAYER_GUESSES_PER_HOUR:
  BANMEN_ADDRESS_GUESSES_PER_HOUR:
  BANMEN_PLAYER_REQUESTS_PER_MINUTE:
  BANMEN_ADDRESS_REQUESTS_PER_MINUTE:
  BANMEN_ENGINE_SECONDS_PER_HOUR:
  BANMEN_IMPORTS_PER_HOUR:
  BANMEN_IMPORT_GAMES:
  BANMEN_GAMES_PER_HOUR:
  BANMEN_KEYS_PER_HOUR:
  BANMEN_WAITING_GAMES:
  BANMEN_UNFINISHED_GAMES:
  BANMEN_PLAYER_STREAMS:
  BANMEN_ADDRESS_STREAMS:
  BANMEN_LOG_LEVEL:
  BANMEN_LOG_FORMAT:

x-server: &server
  build: .
  restart: unless-stopped
  healthcheck:
    test: [CMD-SHELL, 'curl -fsSk "http$${BANMEN_TLS_CERT:+s}://127.0.0.1:8080/readyz"']
    interval: 10s
    timeout: 5s
    start_period: 10s

x-instance: &instance
  <<: *server
  profiles: [postgres]
  environment:
    <<: *settings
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
    environment: *settings
    # What comes through this port seems to come from the network's gateway. So behind a proxy on
    # this machine, set BANMEN_TRUSTED_PROXIES=172.29.81.1.
    ports: ["127.0.0.1:8080:8080"]
    networks: [single]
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
  single:
    ipam:
      config:
        - subnet: 172.29.81.0/24
          gateway: 172.29.81.1
  cluster:
    ipam:
      config:
        - subnet: 172.29.80.0/24

volumes:
  data:
  postgres:
