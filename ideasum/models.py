"""Where the two models live, and fetching them at first use."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from ideasum.errors import ModelError
from ideasum.records import Progress, no_progress

ENCODER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ENCODER_RELEASE = "all-MiniLM-L6-v2-fixed-int8"
PUBLISHED_WEIGHTS = "onnx/model_quantized.onnx"
ENCODER_WEIGHTS = "model.onnx"
ENCODER_TOKENIZER = "tokenizer.json"

PARSER_PACKAGE = "en_core_web_sm"
PARSER_RELEASE = f"{PARSER_PACKAGE}-3.8.0"
# The parser is not on PyPI, so it comes from conda-forge.
PARSER_ARCHIVE = f"noarch/spacy-model-{PARSER_RELEASE}-pyhd8ed1ab_0.conda"
PARSER_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


def models_folder() -> Path:
    return Path(os.environ.get("IDEASUM_MODELS_DIR") or user_cache_path("ideasum") / "models").expanduser()


def missing_models() -> list[str]:
    """The names of the models that would have to be downloaded."""
    present = {ENCODER_REPOSITORY: _encoder_path().exists(), PARSER_PACKAGE: _parser_path().exists()}
    return [name for name, found in present.items() if not found]


def fetch_models(progress: Progress = no_progress) -> None:
    if missing_models():
        for done, fetch in enumerate((encoder_folder, parser_folder)):
            progress("Downloading models", done, 2)
            fetch()


def encoder_folder() -> Path:
    folder = _encoder_path()
    if not folder.exists():
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import hf_hub_download

        from ideasum.calibration import fix_ranges

        with _downloading(ENCODER_REPOSITORY, folder) as download:
            hf_hub_download(ENCODER_REPOSITORY, ENCODER_TOKENIZER, local_dir=download)
            published = hf_hub_download(ENCODER_REPOSITORY, PUBLISHED_WEIGHTS, local_dir=download.parent)
            fix_ranges(Path(published), download / ENCODER_WEIGHTS)
            download.rename(folder)
    return folder


def parser_folder() -> Path:
    folder = _parser_path()
    if not folder.exists():
        from rattler import Channel, Client
        from rattler.package_streaming import download_and_extract

        with _downloading(PARSER_PACKAGE, folder) as download:
            url = Channel("conda-forge").base_url + PARSER_ARCHIVE
            asyncio.run(download_and_extract(Client(), url, download, bytes.fromhex(PARSER_SHA256)))
            (download / "site-packages" / PARSER_PACKAGE / PARSER_RELEASE).rename(folder)
    return folder


def _encoder_path() -> Path:
    return models_folder() / ENCODER_RELEASE


def _parser_path() -> Path:
    package = find_spec(PARSER_PACKAGE)
    if package and package.origin and (installed := Path(package.origin).with_name(PARSER_RELEASE)).exists():
        return installed
    return models_folder() / PARSER_RELEASE


@contextmanager
def _downloading(name: str, folder: Path) -> Iterator[Path]:
    """A scratch folder beside the model's own, so that a broken download never looks like a model."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            yield Path(scratch) / "download"
    except Exception as error:  # each downloader has network errors of its own
        if not folder.exists():  # else another process got there first
            raise ModelError(
                f"Could not download the model {name} into {folder.parent}: {error}. On a host with no network, "
                "run `ideasum models` elsewhere, copy its folder here and name it in IDEASUM_MODELS_DIR."
            ) from error
