"""Export a Hugging Face model to the int8 ONNX folder that `--model DIR` or `--reranker DIR` reads.

    pip install torch transformers onnx onnxruntime
    python -m bench.export_model sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 DIR

Only for a model whose repository has no ONNX file, or whose ONNX files cannot be downloaded.
"""

import sys
import tempfile
from pathlib import Path

import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic


def export(name: str, folder: Path) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    ranks = "Classification" in transformers.AutoConfig.from_pretrained(name).architectures[0]
    kind = transformers.AutoModelForSequenceClassification if ranks else transformers.AutoModel
    model = kind.from_pretrained(name, attn_implementation="eager").eval()
    sample = dict(tokenizer(["a", "a b c"], ["d", "e"], padding=True, return_tensors="pt"))
    names = [each for each in ("input_ids", "attention_mask", "token_type_ids") if each in sample]

    class FirstOutput(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *inputs: object) -> object:
            return self.model(**dict(zip(names, inputs, strict=True)))[0]

    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        whole = f"{scratch}/model.onnx"
        torch.onnx.export(
            FirstOutput().eval(),
            tuple(sample[each] for each in names),
            whole,
            input_names=names,
            output_names=["output"],
            dynamic_axes={each: {0: "texts", 1: "tokens"} for each in names}
            | {"output": {0: "texts"} if ranks else {0: "texts", 1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        quantized = folder / "onnx" / "model_quantized.onnx"
        quantize_dynamic(
            whole, quantized, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    tokenizer.save_pretrained(folder)


if __name__ == "__main__":
    export(sys.argv[1], Path(sys.argv[2]))
