FROM python:3.14-slim AS build
ENV IDEASUM_MODELS_DIR=/opt/ideasum/models
WORKDIR /src
COPY . .
RUN python -m venv /opt/ideasum/venv \
    && /opt/ideasum/venv/bin/pip install --no-cache-dir --constraint constraints.txt . \
    && /opt/ideasum/venv/bin/ideasum models \
    && chmod -R a+rX /opt/ideasum/models

FROM python:3.14-slim
RUN useradd --uid 10001 --create-home ideasum && install --directory --owner ideasum /data
COPY --from=build /opt/ideasum /opt/ideasum
# Listening on every interface of the container exposes nothing until a port is published.
ENV PATH=/opt/ideasum/venv/bin:$PATH \
    IDEASUM_MODELS_DIR=/opt/ideasum/models \
    IDEASUM_HOST=0.0.0.0 \
    IDEASUM_PORT=3000 \
    DATABASE_URL=sqlite:////data/ideasum.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s --timeout=10s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['IDEASUM_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["ideasum"]
CMD ["serve"]
