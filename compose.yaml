# Put the Slack tokens and a POSTGRES_PASSWORD in .env, then: docker compose up --detach
services:
  ideasum:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      DATABASE_URL: postgresql://ideasum@postgres/ideasum
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    # Socket Mode needs no port. For HTTP, publish it to the proxy that terminates TLS:
    # ports: ["127.0.0.1:3000:3000"]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: ideasum
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "ideasum"]
      interval: 5s
      retries: 12

volumes:
  postgres:
