FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/gridproof \
    && /opt/gridproof/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home gridproof \
    && install -d -o gridproof -g gridproof -m 700 /data
COPY --from=build /opt/gridproof /opt/gridproof
ENV PATH=/opt/gridproof/bin:$PATH \
    GRIDPROOF_DATABASE=/data/gridproof.db
USER 10001
WORKDIR /data
VOLUME /data

# The bot touches this file each minute that it is connected to Discord and its timetable has run.
HEALTHCHECK --interval=1m --timeout=10s --start-period=2m \
    CMD find "$GRIDPROOF_DATABASE.alive" -mmin -3 | grep -q .

ENTRYPOINT ["gridproof"]
CMD ["run"]
