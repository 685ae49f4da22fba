# The marker, for a Mac or Windows machine. docs/isolation.md says how to use it.
FROM python:3.12-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libseccomp2 \
    && rm -rf /var/lib/apt/lists/*
COPY . /estimand
# Add here any other library that your students may import.
RUN pip install --no-cache-dir "/estimand[classroom]" pandas sympy
ENV HOME=/tmp
WORKDIR /course
ENTRYPOINT ["estimand"]
