"""SigLIP under PyTorch and ONNX Runtime: each engine's times, and its cosines to PyTorch in f32."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from clock import TASK, median
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from PIL import Image
from transformers import AutoModel, AutoTokenizer

Tower = Callable[[np.ndarray], np.ndarray]

torch.set_num_threads(TASK["threads"])
MODEL = AutoModel.from_pretrained(TASK["model"]).eval()
TOKENIZER = AutoTokenizer.from_pretrained(TASK["model"])
SIDE: int = MODEL.config.vision_config.image_size


def pixels_of(files: list[str]) -> np.ndarray:
    squares = [Image.open(file).convert("RGB").resize((SIDE, SIDE), Image.Resampling.BILINEAR) for file in files]
    return np.ascontiguousarray(np.moveaxis(np.array(squares, dtype=np.float32), 3, 1)) * (2 / 255) - 1


def tokens_of(text: str) -> np.ndarray:
    return np.array([TOKENIZER(text.lower(), padding="max_length", max_length=64)["input_ids"]], dtype=np.int64)


class Half(torch.nn.Module):
    """One tower, as a graph with one input and one output."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.inner: torch.nn.Module = getattr(MODEL, name)

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        return self.inner(given).pooler_output


def under_pytorch(name: str) -> Tower:
    half = Half(name).eval()
    return torch.inference_mode()(lambda given: half(torch.as_tensor(given)).numpy())


def under_onnx(name: str, example: np.ndarray, in_blocks: bool) -> Tower:
    graph = Path(TASK["kept"]) / f"{name}.onnx"
    if not graph.exists():
        graph.parent.mkdir(parents=True, exist_ok=True)
        axes = {"given": [0]}
        arguments = (torch.as_tensor(example),)
        torch.onnx.export(Half(name).eval(), arguments, graph, input_names=["given"], dynamic_axes=axes, dynamo=False)
    if in_blocks:
        whole, graph = graph, graph.with_stem(f"{name}-int8")
        if not graph.exists():
            blocks = MatMulNBitsQuantizer(str(whole), bits=8, block_size=128, is_symmetric=True, accuracy_level=4)
            blocks.process()
            blocks.model.save_model_to_file(str(graph))
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = TASK["threads"]
    loaded = onnxruntime.InferenceSession(graph, settings)
    return lambda given: loaded.run(None, {"given": given})[0]


def engines() -> Iterator[tuple[str, Tower, Tower]]:
    yield "PyTorch", under_pytorch("vision_model"), under_pytorch("text_model")
    for name, in_blocks in [("ONNX Runtime f32", False), ("ONNX Runtime int8", True)]:
        vision = under_onnx("vision_model", pixels_of(TASK["files"][:2]), in_blocks)
        yield name, vision, under_onnx("text_model", tokens_of("a"), in_blocks)


def mean_cosine(one: np.ndarray, other: np.ndarray) -> float:
    return float(torch.cosine_similarity(torch.as_tensor(one), torch.as_tensor(other)).mean())


def time_a_picture(vision: Tower, files: list[str]) -> float:
    """In batches of eight, of which the first is run twice, to warm up."""
    batches = [files[first : first + 8] for first in range(0, len(files), 8)]
    return median(lambda batch: vision(pixels_of(batch)), batches[:1] + batches) / 8


def main() -> None:
    rows: list[dict[str, object]] = []
    reference: list[np.ndarray] = []
    for name, vision, text in engines():
        vectors = [vision(pixels_of(TASK["files"][:8])), np.vstack([text(tokens_of(it)) for it in TASK["texts"]])]
        reference = reference or vectors
        cosines = list(map(mean_cosine, vectors, reference))
        text_ms = median(lambda query, text=text: text(tokens_of(query)), TASK["texts"] * 3)
        rows.append(
            {
                "name": name,
                "picture": {"ms": time_a_picture(vision, TASK["files"]), "cosine": cosines[0]},
                "text": {"ms": text_ms, "cosine": cosines[1]},
                "large_ms": time_a_picture(vision, TASK["large"]),
            }
        )
    print(json.dumps(rows))


main()
