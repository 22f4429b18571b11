"""SmolLM2 as an 8-bit GGUF file: a real model that is small enough to test with.

usage: python -m tests.support.small_model 135M|360M|1.7B     prints the file's path
"""

import json
import os
import shutil
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  teaches numpy bfloat16
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open

FOLDER = Path(os.environ.get("TEST_MODELS") or Path(__file__).parents[2] / ".cache" / "models")
Q8 = gguf.GGMLQuantizationType.Q8_0


def interleave(weight: np.ndarray, heads: int) -> np.ndarray:
    """Reorder each head's rows from split-half rotary layout to adjacent pairs."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text())
    tokenizer = json.loads((source / "tokenizer.json").read_text())
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]

    out = gguf.GGUFWriter(target, "llama")
    out.add_name(target.stem)
    out.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    out.add_quantization_version(gguf.GGML_QUANT_VERSION)
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(heads)
    out.add_head_count_kv(kv_heads)
    out.add_rope_freq_base(config["rope_theta"])
    out.add_rope_dimension_count(config["hidden_size"] // heads)
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])

    vocab = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(sorted(vocab, key=vocab.get))
    out.add_token_types([gguf.TokenType.CONTROL if i in special else gguf.TokenType.NORMAL for i in range(len(vocab))])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(out)
    out.add_add_bos_token(False)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(source / "model.safetensors", "np") as tensors:
        for name in tensors.keys():  # noqa: SIM118  not a dict
            weight = tensors.get_tensor(name).astype(np.float32)
            if ".q_proj." in name:
                weight = interleave(weight, heads)
            elif ".k_proj." in name:
                weight = interleave(weight, kv_heads)
            renamed = names.get_name(name, try_suffixes=(".weight",))
            if weight.ndim == 2:
                out.add_tensor(renamed, gguf.quants.quantize(weight, Q8), raw_dtype=Q8)
            else:
                out.add_tensor(renamed, weight)

    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def make(size: str) -> Path:
    target = FOLDER / f"smollm2-{size.lower()}-instruct-q8_0.gguf"
    if not target.exists():
        repository = f"HuggingFaceTB/SmolLM2-{size}-Instruct"
        source = snapshot_download(repository, allow_patterns=["*.json", "model.safetensors"], local_dir=FOLDER / size)
        partial = target.with_suffix(".partial")
        convert(Path(source), partial)
        partial.rename(target)
        shutil.rmtree(source)
    return target


if __name__ == "__main__":
    print(make(sys.argv[1]))
