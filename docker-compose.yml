# CollEX with its embedding service and a Qdrant server:
#
#   docker compose up --build
#
# Then open http://127.0.0.1:8080. The backend's log has the curator's sign-in link. Settings go in a file `.env` beside
# this one; docs/scaling.md lists those that matter here.

name: collex

x-service: &service
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-checks: &checks
  interval: 15s
  timeout: 5s
  retries: 4
  start_period: 60s

services:
  backend:
    <<: *service
    build:
      context: .
      dockerfile: docker/backend.Dockerfile
    user: "10001:10001"
    ports:
      # The same port inside and outside, so that the links which CollEX prints are right.
      - "${LISTEN_ON:-127.0.0.1}:${COLLEX_PORT:-8080}:${COLLEX_PORT:-8080}"
    env_file:
      - path: .env
        required: false
    environment:
      COLLEX_DATA: /data
      COLLEX_MODELS: /models
      COLLEX_HOST: 0.0.0.0
      COLLEX_PORT: ${COLLEX_PORT:-8080}
      COLLEX_EMBEDDING_URL: http://embedding:8081
      COLLEX_QDRANT_URL: http://qdrant:6334
      COLLEX_QDRANT_API_KEY: ${QDRANT__SERVICE__API_KEY:-}
      # Or an HTTP_PROXY, which Docker can pass in by itself, would get the requests for the embedding service.
      NO_PROXY: embedding,${NO_PROXY:-}
    volumes:
      - data:/data
      - models:/models
    networks: [default, vectors]
    # It does not wait for them to be healthy: without them it searches by words, and it finds them when they come.
    depends_on: [embedding, qdrant]
    # Answers get shutdown_seconds to finish, and then the indexes are saved.
    stop_grace_period: 30s
    healthcheck:
      <<: *checks
      test: [CMD-SHELL, "curl --fail --silent --noproxy '*' http://127.0.0.1:$$COLLEX_PORT/healthz"]

  embedding:
    <<: *service
    build:
      context: .
      dockerfile: docker/embedding.Dockerfile
    user: "10001:10001"
    environment:
      COLLEX_MODELS: /models
      # A name without a value is passed on only if it is set.
      COLLEX_EMBEDDING_MODEL:
      COLLEX_EMBEDDING_PRECISION:
      HF_ENDPOINT:
      HF_TOKEN:
      HTTPS_PROXY:
    volumes:
      - models:/models
    healthcheck:
      <<: *checks
      test: [CMD, curl, --fail, --silent, --noproxy, "*", "http://127.0.0.1:8081/healthz"]

  qdrant:
    <<: *service
    image: qdrant/qdrant:v1.18.3-unprivileged
    user: "1000:1000"
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
      QDRANT__SERVICE__API_KEY:
    volumes:
      - vectors:/qdrant/storage
    networks: [vectors]
    healthcheck:
      <<: *checks
      # The image has no curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/6333 && printf 'GET /readyz HTTP/1.0\r\n\r\n' >&3 && head -n 1 <&3 | grep -q ' 200 '

networks:
  default:
  vectors:
    internal: true

volumes:
  # The only one that needs a backup.
  data:
  models:
  vectors:
