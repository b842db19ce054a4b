# The server, with every bundled game. docs/operating.md says how to run it.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked --package yanwu-server \
    && cp target/release/yanwu-server /usr/local/bin/

FROM debian:bookworm-slim
RUN useradd --uid 7420 --no-create-home yanwu \
    && install -d -o yanwu -g yanwu -m 700 /var/lib/yanwu \
    && install -d /etc/yanwu \
    && printf '%s\n' 'listen = "0.0.0.0:7420"' 'data_dir = "/var/lib/yanwu"' >/etc/yanwu/yanwu.toml
COPY --from=build /usr/local/bin/yanwu-server /usr/local/bin/

USER yanwu
WORKDIR /var/lib/yanwu
VOLUME /var/lib/yanwu
EXPOSE 7420/tcp 7420/udp
ENTRYPOINT ["yanwu-server", "--config", "/etc/yanwu/yanwu.toml"]
