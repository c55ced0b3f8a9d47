"""Downloads a small model and writes it as GGUF: convert.py REPOSITORY_OR_FOLDER OUTPUT.gguf

It knows only what SmolLM2 and SmolLM3 need: safetensors of bfloat16 weights, and a byte-level BPE tokenizer.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

# By model_type, which is also the architecture's name in llama.cpp: the rule by which text is split before merging.
PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}


def read_tensors(file: Path) -> Iterator[tuple[str, np.ndarray]]:
    """numpy has no bfloat16, but a bfloat16 is the upper half of a float32."""
    data = np.memmap(file, dtype=np.uint8, mode="r")
    header_end = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:header_end].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is {entry['dtype']}, and only BF16 is supported. Set LIVE_MODEL to a GGUF file.")
        start, end = (header_end + offset for offset in entry["data_offsets"])
        halves = np.frombuffer(data[start:end], dtype="<u2")
        yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleave_rotary(weights: np.ndarray, heads: int) -> np.ndarray:
    """Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbours."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_shape(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, config: dict, tokenizer: dict) -> None:
    added = {token["content"]: token for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | {text: token["id"] for text, token in added.items()}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {text: gguf.TokenType["CONTROL" if token["special"] else "USER_DEFINED"] for text, token in added.items()}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def add_weights(writer: gguf.GGUFWriter, config: dict, file: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in read_tensors(file):
        if name.endswith("q_proj.weight"):
            weights = interleave_rotary(weights, config["num_attention_heads"])
        if name.endswith("k_proj.weight"):
            weights = interleave_rotary(weights, config["num_key_value_heads"])
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), gguf.quantize(weights, kind), raw_dtype=kind)


def main(repository: str, output: str) -> None:
    def download(name: str) -> Path:
        return Path(repository, name) if Path(repository).is_dir() else Path(hf_hub_download(repository, name))

    config = json.loads(download("config.json").read_bytes())
    if config["model_type"] == "smollm3":
        template = download("chat_template.jinja")
        parts = sorted(set(json.loads(download("model.safetensors.index.json").read_bytes())["weight_map"].values()))
    else:
        # SmolLM2's own template has no place for tools.
        template, parts = Path(__file__).with_name("tool-template.jinja"), ["model.safetensors"]
    # The file gets its name only when it is whole, so that a stopped run is not taken for a finished one.
    partial = Path(f"{output}.partial")
    writer = gguf.GGUFWriter(partial, config["model_type"])
    writer.add_name(repository)
    add_shape(writer, config)
    add_tokenizer(writer, config, json.loads(download("tokenizer.json").read_bytes()))
    writer.add_chat_template(template.read_text(encoding="utf-8"))
    for part in parts:
        add_weights(writer, config, download(part))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
