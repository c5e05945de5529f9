"""Language models for recall, as ONNX on the CPU. They need the extra `semantic`."""
