# POSTGRES_PASSWORD=... docker compose up --scale documents=2
# The link that creates the admin account is in the log of "web".

x-simplifier: &simplifier
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://simplifier:${POSTGRES_PASSWORD:?Set it to letters and digits}@postgres/simplifier
    CELERY_BROKER_URL: redis://redis/0
    SIMPLIFIER_URL: ${SIMPLIFIER_URL:-http://localhost:8000}
    SIMPLIFIER_PROXY: ${SIMPLIFIER_PROXY:-}
  volumes: [data:/data]
  depends_on:
    setup: {condition: service_completed_successfully}
    redis: {condition: service_started}

services:
  setup:
    <<: *simplifier
    command: sh -c "simplifier manage prepare_encoder && simplifier manage migrate"
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
  web:
    <<: *simplifier
    command: simplifier manage web --host 0.0.0.0
    ports: ["127.0.0.1:8000:8000"]
  interactive:
    <<: *simplifier
    command: simplifier manage worker interactive
  documents:
    <<: *simplifier
    command: simplifier manage worker documents
  training:
    <<: *simplifier
    command: simplifier manage worker training
  rewrites:
    <<: *simplifier
    command: simplifier manage worker rewrites

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: simplifier
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username simplifier
      interval: 2s
      retries: 30
    volumes: [postgres:/var/lib/postgresql/data]
  redis:
    image: redis:7.2
    restart: unless-stopped

volumes:
  data:
  postgres:
