# The `collex-embedding` service. Build it from the repository's root.

FROM rust:1.95.0-trixie AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,target=/source/target,id=collex-embedding \
    cargo build --locked --release --package collex-embedding \
    && cp target/release/collex-embedding /collex-embedding

FROM debian:13.1-slim
# The user is the backend's, since the two share the volume of models.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home collex \
    && install --directory --owner collex --group collex --mode 700 /models
COPY --from=build /collex-embedding /usr/local/bin/collex-embedding
USER 10001:10001
ENV COLLEX_MODELS=/models
VOLUME /models
EXPOSE 8081
ENTRYPOINT ["collex-embedding", "--host", "0.0.0.0", "--port", "8081"]
