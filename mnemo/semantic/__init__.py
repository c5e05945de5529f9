"""Language models for recall, as ONNX on the CPU. They need the extra `semantic`."""

import os

# ONNX Runtime reports to its makers unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
