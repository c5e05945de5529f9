# The public demo, for a Hugging Face Docker Space on CPU. See docs/install.md.
FROM python:3.12-slim

RUN useradd --create-home --uid 1000 mnemo && install --directory --owner 1000 /data
USER 1000
WORKDIR /home/mnemo

COPY --chown=1000 LICENSE README.md pyproject.toml requirements.txt source/
COPY --chown=1000 mnemo source/mnemo
COPY --chown=1000 ui source/ui
RUN python3 -m venv env && env/bin/pip install --no-cache-dir --constraint source/requirements.txt ./source

# A Space replaces SPACE_HOST with its public name.
ENV PATH=/home/mnemo/env/bin:$PATH SPACE_HOST=localhost
EXPOSE 7860
CMD ["mnemo", "serve", "--public", "--host", "0.0.0.0", "--port", "7860"]
