"""Sentence vectors from the ONNX encoder, and the little arithmetic that every stage does on them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ideasum.models import ENCODER_TOKENIZER, ENCODER_WEIGHTS, encoder_folder
from ideasum.records import Vectors

DIMENSIONS = 384
BATCH_PIECES = 256


def encode(texts: Sequence[str]) -> Vectors:
    """One unit vector for each text, from its first 128 word pieces. Many texts in one call are quicker."""
    tokenizer, session = _encoder()
    # A closing full stop says nothing, and costs as much to encode as a word.
    pieces = [tuple(tokenizer.encode(text.encode(errors="replace").decode().rstrip(".! ")).ids) for text in texts]
    pooled: dict[tuple[int, ...], Vectors] = {}
    for batch in _batches(set(pieces)):
        pooled.update(zip(batch, session.run(None, model_inputs(batch))[0].mean(axis=1), strict=True))
    return unit(np.array([pooled[own] for own in pieces], np.float32).reshape(-1, DIMENSIONS))


def model_inputs(batch: Sequence[Sequence[int]]) -> dict[str, NDArray[np.int64]]:
    ids = np.array(batch, np.int64)
    return {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}


def unit(vectors: Vectors) -> Vectors:
    """Scale along the last axis to length one. A zero vector stays zero."""
    scaled: Vectors = vectors / lengths(vectors)[..., None]
    return scaled


def lengths(vectors: Vectors) -> Vectors:
    """Never zero, so that it is safe to divide by."""
    norms: Vectors = np.maximum(np.sqrt(np.einsum("...i,...i->...", vectors, vectors)), 1e-9)
    return norms


def _batches(pieces: Iterable[tuple[int, ...]]) -> Iterator[list[tuple[int, ...]]]:
    """Texts of one length go together: padding would cost time, and change a vector's last bits."""
    for length, alike in groupby(sorted(pieces, key=len), key=len):
        while batch := list(islice(alike, max(1, BATCH_PIECES // length))):
            yield batch


@cache
def _encoder() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    folder = encoder_folder()
    tokenizer = Tokenizer.from_file(str(folder / ENCODER_TOKENIZER))
    tokenizer.padding = None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # cores are shared out by process
    # Folded, the fixed scales would no longer be fused into the matrix products.
    session = onnxruntime.InferenceSession(folder / ENCODER_WEIGHTS, options, disabled_optimizers=["ConstantFolding"])
    return tokenizer.compile(), session
