# The `collex` program, with the WebAssembly bundle in it. Build it from the repository's root.

FROM rust:1.95.0-trixie AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
# The server embeds the bundle that it finds in the target folder, so that comes first.
RUN --mount=type=cache,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,target=/source/target,id=collex-backend \
    cargo xtask wasm \
    && cargo build --locked --release --package collex \
    && cp target/release/collex /collex

FROM debian:13.1-slim
# New volumes take their owner and mode from these folders.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home collex \
    && install --directory --owner collex --group collex --mode 700 /data /models
COPY --from=build /collex /usr/local/bin/collex
USER 10001:10001
WORKDIR /home/collex
ENV COLLEX_DATA=/data COLLEX_MODELS=/models COLLEX_HOST=0.0.0.0 COLLEX_PORT=8080
VOLUME /data /models
EXPOSE 8080
ENTRYPOINT ["collex"]
CMD ["serve"]
