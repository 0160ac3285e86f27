"""Measure the table in ideasum/calibration.py, on the made-up examples that also train kinds.

python -m training.ranges
"""

from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from ideasum.calibration import quantizers
from ideasum.models import ENCODER_REPOSITORY, ENCODER_TOKENIZER, PUBLISHED_WEIGHTS
from ideasum.vectors import model_inputs

EXAMPLES = Path(__file__).with_name("examples")
# Clipping the peaks of a few texts costs less precision than widening the range for all.
CLIPPED_PERCENT = 2
PER_LAYER = 4


def main() -> None:
    model = onnx.load(hf_hub_download(ENCODER_REPOSITORY, PUBLISHED_WEIGHTS))
    names = [node.input[0] for node in quantizers(model)]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session = onnxruntime.InferenceSession(model.SerializeToString())
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER_REPOSITORY, ENCODER_TOKENIZER))
    tokenizer.padding = None
    pieces = tokenizer.compile().encode
    texts = [line for path in sorted(EXAMPLES.glob("*.txt")) for line in path.read_text("utf-8").splitlines()]
    runs = (session.run(names, model_inputs([pieces(text).ids])) for text in texts)
    extremes = np.array([[(-values.min(), values.max()) for values in run] for run in runs], float)
    ranges = np.ceil(10 * np.percentile(extremes, 100 - CLIPPED_PERCENT, axis=0)) / (-10, 10)
    for layer in ranges.reshape(-1, PER_LAYER, 2).tolist():
        print(f"    {tuple(map(tuple, layer))},")


if __name__ == "__main__":
    main()
