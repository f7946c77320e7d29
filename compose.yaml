# Mixtura on PostgreSQL, behind Caddy, which gets the certificate. See docs/operations.md.
services:
  mixtura:
    build: .
    restart: unless-stopped
    stop_grace_period: 45s
    environment:
      DATABASE_URL: postgres://mixtura:${POSTGRES_PASSWORD:?Set it in .env, in letters and digits}@postgres/mixtura
      PUBLIC_URL: https://${HOST_NAME:?Set it in .env, and never change it}
      TRUST_PROXY: 'true'
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      SMTP_URL: ${SMTP_URL:-}
      SMTP_PASSWORD: ${SMTP_PASSWORD:-}
      MAIL_FROM: ${MAIL_FROM:-}
      REQUIRE_SECOND_FACTOR: ${REQUIRE_SECOND_FACTOR:-}
    volumes:
      - mixtura:/data
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:8080/public/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
      start_period: 30s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mixtura
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username mixtura
      interval: 5s
      start_period: 30s

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${HOST_NAME} --to mixtura:8080
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - caddy:/data

# Without IPv6, Docker gives all who come by IPv6 one address, and so one throttle.
networks:
  default:
    enable_ipv6: true

volumes:
  mixtura:
  postgres:
  caddy:
