"""Sentence vectors from the ONNX encoder, and the little arithmetic that every stage does on them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from ideasum.models import ENCODER_TOKENIZER, ENCODER_WEIGHTS, encoder_folder
from ideasum.records import Vectors

DIMENSIONS = 384


def encode(texts: Sequence[str]) -> Vectors:
    """One unit vector for each text, from its first 128 word pieces."""
    tokenizer, _ = _encoder()
    # A closing full stop says nothing, and costs as much to encode as a word.
    pieces = (tokenizer.encode(text.encode(errors="replace").decode().rstrip(".! ")).ids for text in texts)
    return unit(np.array([_pooled(tuple(ids)) for ids in pieces], np.float32).reshape(-1, DIMENSIONS))


def unit(vectors: Vectors) -> Vectors:
    """Scale along the last axis to length one. A zero vector stays zero."""
    scaled: Vectors = vectors / lengths(vectors)[..., None]
    return scaled


def lengths(vectors: Vectors) -> Vectors:
    """Never zero, so that it is safe to divide by."""
    norms: Vectors = np.maximum(np.sqrt(np.einsum("...i,...i->...", vectors, vectors)), 1e-9)
    return norms


@lru_cache(maxsize=4096)
def _pooled(pieces: tuple[int, ...]) -> Vectors:
    """One text at a time: the int8 model scales activations by batch, so batch mates would change its vector."""
    ids = np.array([pieces], np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    pooled: Vectors = _encoder()[1].run(None, inputs)[0][0].mean(axis=0)
    return pooled


@cache
def _encoder() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    folder = encoder_folder()
    tokenizer = Tokenizer.from_file(str(folder / ENCODER_TOKENIZER))
    tokenizer.padding = None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # cores are shared out by process
    return tokenizer.compile(), onnxruntime.InferenceSession(str(folder / ENCODER_WEIGHTS), options)
