"""all-MiniLM-L6-v2 in PyTorch, with our heads on it, and its export to ONNX in eight bits."""

import json
import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from companion.language.encoder import CLOSING, OPENING, UNKNOWN, Tags, WordPieces
from companion.language.masking import Token
from companion.language.meanings import BLANK, Role

PUBLISHED = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS, WIDTH, HEADS = 6, 384, 12
LONGEST = 128
"""Pieces of a line."""
COMMONEST = 16_000
"""Of the published pieces, these are kept, and those that our examples have."""
DROPOUT = 0.1
SLIGHT = frozenset({"the", "a", "is", "are", "has", "i", "to", "of", "and"})


def published(name):
    return Path(hf_hub_download(PUBLISHED, name))


def vocabulary(our_words):
    """The pieces that are kept, each with its published place."""
    every = published("vocab.txt").read_text("utf-8").splitlines()
    ours, *_ = WordPieces(every).spell([Token(word, (word,)) for word in our_words])
    common = (at for at, piece in enumerate(every) if at < COMMONEST or len(piece.lstrip("#")) < 3)
    plain = (
        at
        for at in common
        if every[at].isascii() and not every[at].startswith("[") and not every[at].isdigit()
    )
    return {every[at]: at for at in sorted({*plain, *ours, *map(every.index, (OPENING, CLOSING, UNKNOWN))})}


def _loaded(module, weights, name):
    module.load_state_dict({part: weights[f"{name}.{part}"] for part in module.state_dict()})
    return module


class _Layer(nn.Module):
    def __init__(self, weights, name):
        super().__init__()
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        joined = {
            f"all.{each}": torch.cat([weights[f"{part}.{each}"] for part in parts])
            for each in ("weight", "bias")
        }
        self.attend = _loaded(nn.Linear(WIDTH, 3 * WIDTH), joined, "all")
        self.mix = _loaded(nn.Linear(WIDTH, WIDTH), weights, f"{name}.attention.output.dense")
        self.mixed = _loaded(nn.LayerNorm(WIDTH, 1e-12), weights, f"{name}.attention.output.LayerNorm")
        self.widen = _loaded(nn.Linear(WIDTH, 4 * WIDTH), weights, f"{name}.intermediate.dense")
        self.narrow = _loaded(nn.Linear(4 * WIDTH, WIDTH), weights, f"{name}.output.dense")
        self.narrowed = _loaded(nn.LayerNorm(WIDTH, 1e-12), weights, f"{name}.output.LayerNorm")

    def forward(self, x):
        parts = self.attend(x).float().unflatten(2, (3 * HEADS, -1)).transpose(1, 2).split(HEADS, 1)
        with torch.autocast("cpu", enabled=False):  # Short lines' attention is slower in bfloat16.
            attended = functional.scaled_dot_product_attention(*parts).transpose(1, 2).flatten(2)
        x = self.mixed(x + self.mix(attended))
        return self.narrowed(x + self.narrow(functional.gelu(self.widen(x))))


class _MeaningHead(nn.Module):
    """A meaning's weights are its own, plus those of each of its words. So like meanings learn together."""

    def __init__(self, plains):
        super().__init__()
        each = [set(BLANK.sub("", plain).split()) - SLIGHT for plain in plains]
        shared = sorted(set().union(*each))
        having = torch.tensor([[word in said for word in shared] for said in each]).float()
        self.register_buffer("having", functional.normalize(having))
        self.of_words = nn.Parameter(torch.zeros(len(shared), WIDTH))
        self.own = nn.Linear(WIDTH, len(plains))

    def forward(self, x):
        return functional.linear(x, self.own.weight + self.having @ self.of_words, self.own.bias)

    def folded(self):
        self.own.weight.data += self.having @ self.of_words.data
        return self.own


class SentenceNetwork(nn.Module):
    """The lines of a batch are all of one length. The pieces' own embeddings are not trained, so that
    a word which no example has stays near those that it is like.
    """

    def __init__(self, kept, cues, plains):
        super().__init__()
        weights = load_file(published("model.safetensors"))
        self.pieces = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"][kept])
        self.places = nn.Parameter(weights["embeddings.position_embeddings.weight"][:LONGEST].clone())
        self.types = _loaded(nn.Embedding(2, WIDTH), weights, "embeddings.token_type_embeddings")
        self.cues = nn.Parameter(torch.zeros(cues, WIDTH))
        self.embedded = _loaded(nn.LayerNorm(WIDTH, 1e-12), weights, "embeddings.LayerNorm")
        self.layers = nn.Sequential(*(_Layer(weights, f"encoder.layer.{at}") for at in range(LAYERS)))
        self.dropout = nn.Dropout(DROPOUT)
        self.heads = nn.ModuleList([_MeaningHead(plains), *(nn.Linear(WIDTH, n) for n in (len(Role), 1, 1))])

    def forward(self, pieces, is_a_name, cues):
        x = self.pieces(pieces) + self.places[: pieces.shape[1]] + self.types(is_a_name)
        x = self.layers(self.dropout(self.embedded(x + (cues @ self.cues)[:, None])))
        x = self.dropout(x)
        meaning, role, begins, asks = (head(x) for head in self.heads)
        return meaning, role, begins[..., 0], asks[..., 0]


def export(network, file, **notes):
    """Seven bits of each weight are used, so that no processor's sums overflow, and all give the same."""
    given = (
        torch.zeros(1, 9, dtype=torch.long),
        torch.zeros(1, 9, dtype=torch.long),
        torch.zeros(1, len(network.cues)),
    )
    network.heads[0] = network.heads[0].folded()
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "whole.onnx")
        torch.onnx.export(
            network.eval(),
            given,
            whole,
            input_names=["pieces", "is_a_name", "cues"],
            output_names=[*Tags._fields],
            dynamic_axes={name: {1: "length"} for name in ("pieces", "is_a_name", *Tags._fields)},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(
            whole,
            file,
            ["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
    model = onnx.load(file)
    onnx.helper.set_model_props(model, {key: json.dumps(value) for key, value in notes.items()})
    onnx.save(model, file)


def restore(network, file, cues, plains):
    """Give it the weights of an exported one. Any cue or meaning that is new keeps those it has."""
    model = onnx.load(file)
    notes = {each.key: json.loads(each.value) for each in model.metadata_props}
    stored = {
        each.name: onnx.numpy_helper.to_array(each).astype(np.float32) for each in model.graph.initializer
    }

    def whole(name):
        name = name.removesuffix("_quantized")
        return (stored[f"{name}_quantized"] - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]

    weights = stored | {"types.weight": whole("types.weight")}
    for node in (node for node in model.graph.node if node.op_type == "MatMulInteger"):
        module = ".".join(node.name.removeprefix("/layers").split("/")[1:-1])
        weights |= {f"{module}.weight": whole(node.input[1]).T} if module else {"cues": whole(node.input[1])}
    earlier_plains = [plain for plain, _ in notes["meanings"]]
    by_row = {f"heads.0.own.{part}": (earlier_plains, plains) for part in ("weight", "bias")}
    by_row["cues"] = notes["cues"], cues
    for name, parameter in network.named_parameters():
        if name in by_row:
            before, now = by_row[name]
            for row, values in zip(before, weights[name.replace(".own", "")], strict=True):
                if row in now:
                    parameter.data[now.index(row)] = torch.tensor(values)
        elif name in weights:
            parameter.data.copy_(torch.tensor(weights[name]))
