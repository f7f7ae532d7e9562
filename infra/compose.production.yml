# Turns the trial in docker-compose.yml into a server: real mail, the settings in .env, and volumes of its own.
name: faircue

x-production: &production
  env_file: .env
  environment:
    FAIRCUE_MODE: production
    PUBLIC_URL: ${PUBLIC_URL:?set it in .env}
    SECRET: ${SECRET:?set it in .env, from openssl rand -hex 32}
    MEILI_KEY: ${SERVICE_PASSWORD:?set it in .env, from openssl rand -hex 32}
    SMTP_URL: ${SMTP_URL:?set it in .env}
    MAILPIT_URL: ""
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-1}

services:
  api: *production
  worker:
    <<: *production
    ports: !override ["25:2525"]
  demo:
    profiles: [trial]
  mailpit:
    profiles: [trial]
