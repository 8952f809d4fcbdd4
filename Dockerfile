FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
# The certificates are for the client commands, and curl is for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home banmen \
    && install -d -o banmen -g banmen /data
COPY --from=build /src/target/release/banmen /usr/local/bin/banmen
USER 10001
WORKDIR /data
VOLUME /data
ENV BANMEN_LISTEN=0.0.0.0:8080 BANMEN_DATABASE=/data/banmen.db
EXPOSE 8080
ENTRYPOINT ["banmen"]
CMD ["serve"]
