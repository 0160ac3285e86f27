"""Sentence vectors from the ONNX encoder, and the little arithmetic that every stage does on them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from ideasum.models import ENCODER_TOKENIZER, ENCODER_WEIGHTS, encoder_folder
from ideasum.records import Vectors

DIMENSIONS = 384


def encode(texts: Sequence[str]) -> Vectors:
    """One unit vector for each text, from its first 128 word pieces."""
    tokenizer, session = _encoder()
    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    # The int8 model scales activations by batch, so batch mates would change a text's vector.
    for row, text in enumerate(texts):
        ids = np.array([tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors[row] = session.run(None, inputs)[0][0].mean(axis=0)
    return unit(vectors)


def unit(vectors: Vectors) -> Vectors:
    """Scale along the last axis to length one. A zero vector stays zero."""
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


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
