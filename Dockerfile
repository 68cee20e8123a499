FROM python:3.11-slim-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends g++ make
WORKDIR /source
COPY Makefile ./
COPY requirements requirements
RUN make VENV=/opt/simplifier /opt/simplifier/torch.installed \
    && /opt/simplifier/bin/pip install --requirement requirements/run.txt
COPY . .
RUN /opt/simplifier/bin/pip install --constraint requirements/run.txt ".[s3]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/simplifier /opt/simplifier
RUN useradd --create-home simplifier && install -d -o simplifier -m 700 /data
ENV PATH=/opt/simplifier/bin:$PATH SIMPLIFIER_HOME=/data SIMPLIFIER_CACHE=/data/cache
USER simplifier
VOLUME /data
EXPOSE 8000
CMD ["simplifier", "serve", "--host", "0.0.0.0"]
