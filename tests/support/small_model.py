"""Real models to test with, as GGUF files: SmolLM3 at 4 bits (3B), and SmolLM2 at 8.

usage: python -m tests.support.small_model 360M|1.7B|3B     prints the file's path
"""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  teaches numpy bfloat16
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open

FOLDER = Path(os.environ.get("TEST_MODELS") or Path(__file__).parents[2] / ".cache" / "models")
Q4, Q8 = gguf.GGMLQuantizationType.Q4_0, gguf.GGMLQuantizationType.Q8_0
# SmolLM3's template drops past tool calls, without which llama.cpp lets no function-calling peer call a tool.
REPLY = r"""{{- content.lstrip("\n") + "<|im_end|>\n" -}}"""
REPLY_WITH_CALLS = r"""{{- content.lstrip("\n") -}}
{%- for call in message.tool_calls or [] -%}
{{- '<tool_call>\n{"name": "' + call.function.name + '", "arguments": ' -}}
{{- call.function.arguments if call.function.arguments is string else (call.function.arguments | tojson) -}}
{{- "}\n</tool_call>" -}}
{%- endfor -%}
{{- "<|im_end|>\n" -}}"""


def interleave(weight: np.ndarray, heads: int) -> np.ndarray:
    """Reorder each head's rows from split-half rotary layout to adjacent pairs."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def weights(source: Path):
    for shard in sorted(source.glob("*.safetensors")):
        with safe_open(shard, "np") as tensors:
            for name in tensors.keys():  # noqa: SIM118  not a dict
                yield name, tensors.get_tensor(name).astype(np.float32)


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text())
    tokenizer = json.loads((source / "tokenizer.json").read_text())
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    architecture, pre, bits = (
        ("smollm3", "smaug-bpe", Q4) if config["model_type"] == "smollm3" else ("llama", "smollm", Q8)
    )

    out = gguf.GGUFWriter(target, architecture)
    out.add_name(target.stem)
    out.add_file_type(gguf.LlamaFileType[f"MOSTLY_{bits.name}"])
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

    added = tokenizer["added_tokens"]
    vocab = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    kinds = {token["id"]: "CONTROL" if token["special"] else "USER_DEFINED" for token in added}
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre(pre)
    out.add_token_list(sorted(vocab, key=vocab.get))
    out.add_token_types([gguf.TokenType[kinds.get(i, "NORMAL")] for i in range(len(vocab))])
    special = gguf.SpecialVocab(source, load_merges=True)
    special.chat_template = re.sub(r"\s*{% (end)?generation %}", "", special.chat_template).replace(
        REPLY, REPLY_WITH_CALLS
    )
    special.add_special_token = {"bos": False}
    special.add_to_gguf(out)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weight in weights(source):
        if ".q_proj." in name or ".k_proj." in name:
            weight = interleave(weight, heads if ".q_proj." in name else kv_heads)
        renamed, kind = names.get_name(name, try_suffixes=(".weight",)), Q8 if "embed" in name else bits
        if weight.ndim == 2:
            out.add_tensor(renamed, gguf.quants.quantize(weight, kind), raw_dtype=kind)
        else:
            out.add_tensor(renamed, weight)

    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def make(size: str) -> Path:
    name, bits = ("SmolLM3-3B", Q4) if size == "3B" else (f"SmolLM2-{size}-Instruct", Q8)
    target = FOLDER / f"{name}-{bits.name}.gguf".lower()
    if not target.exists():
        files = ["*.json", "*.jinja", "model*.safetensors"]
        source = snapshot_download(f"HuggingFaceTB/{name}", allow_patterns=files, local_dir=FOLDER / size)
        partial = target.with_suffix(".partial")
        convert(Path(source), partial)
        partial.rename(target)
        shutil.rmtree(source)
    return target


if __name__ == "__main__":
    print(make(sys.argv[1]))
