# The front end. Alone it runs its embedded engine; with HANDVOX_TRITON it uses that server. Build from the top folder.
FROM python:3.11.14-slim-bookworm AS build

# Any value adds CuPy and the CUDA libraries that it needs.
ARG WITH_CUPY=
# torch's build for the CPU is gigabytes smaller than PyPI's.
ARG PIP_EXTRA_INDEX_URL=https://download.pytorch.org/whl/cpu
ENV VIRTUAL_ENV=/opt/handvox
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE ./
COPY service ./service
COPY model_repository ./model_repository
COPY docker/healthcheck.py ./
RUN python -m venv "$VIRTUAL_ENV" \
    && "$VIRTUAL_ENV/bin/pip" install --no-cache-dir -c constraints.txt ".[triton]" ${WITH_CUPY:+"cupy-cuda13x[ctk]"} \
    && cp healthcheck.py "$VIRTUAL_ENV/bin/handvox-healthcheck"

FROM python:3.11.14-slim-bookworm

COPY --from=build /opt/handvox /opt/handvox
# Numba and CuPy keep the compiled kernels under HOME, which is the only folder that is written to.
ENV HOME=/var/cache/handvox NUMBA_CACHE_DIR=/var/cache/handvox/numba PATH=/opt/handvox/bin:$PATH HANDVOX_HOST=0.0.0.0
RUN useradd --uid 10001 --create-home --home-dir "$HOME" handvox
USER 10001
VOLUME /var/cache/handvox
EXPOSE 8000 50051
HEALTHCHECK --interval=10s --timeout=5s --start-period=300s CMD ["python", "/opt/handvox/bin/handvox-healthcheck"]
ENTRYPOINT ["handvox"]
CMD ["serve"]
