FROM python:3.13-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /src
COPY requirements requirements
RUN pip install --require-hashes --requirement requirements/build.txt \
    && python -m venv /opt/freecell \
    && /opt/freecell/bin/pip install --require-hashes --requirement requirements/run.txt
COPY . .
RUN pip wheel --no-deps --no-build-isolation --wheel-dir dist . \
    && /opt/freecell/bin/pip install --no-deps dist/*.whl

FROM python:3.13-slim
COPY --from=build /opt/freecell /opt/freecell
ENV PATH=/opt/freecell/bin:$PATH FREECELL_DATA_DIR=/data FREECELL_WEB_LISTEN=0.0.0.0:8652
# Compiling the solver here saves every new container from doing it.
RUN python -m core.solver \
    && useradd --create-home --uid 10001 freecell \
    && install --directory --owner freecell /data
USER 10001
WORKDIR /data
VOLUME /data
# The touch table, which is served only when FREECELL_PUBLIC_URL is set.
EXPOSE 8652
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["freecell", "health"]
CMD ["freecell", "run"]
