"""Write a small Llama-architecture model with a SmolLM vocabulary as a GGUF file that llama.cpp can serve.

    pip install gguf huggingface_hub safetensors ml_dtypes
    python scripts/convert_to_gguf.py HuggingFaceTB/SmolLM2-135M-Instruct model.gguf

conda-forge's llama.cpp has no converter. This one covers only what the real-model test needs.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (It teaches NumPy the bfloat16 type that the weights are stored in.)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file


def read_json(repository: str, name: str) -> Any:
    return json.loads(Path(hf_hub_download(repository, name)).read_text("utf-8"))


def write_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def write_vocabulary(writer: gguf.GGUFWriter, repository: str, config: dict[str, Any]) -> None:
    tokenizer = read_json(repository, "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(read_json(repository, "tokenizer_config.json")["chat_template"])


def write_weights(writer: gguf.GGUFWriter, repository: str, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in load_file(hf_hub_download(repository, "model.safetensors")).items():
        weight = stored.astype(np.float32)
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows of a head; transformers pairs its two halves.
            weight = weight.reshape(count, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
        # Not quantised: conda-forge's build has no AVX, and reads prompts faster in 32-bit floats.
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weight)


def main() -> None:
    parser = argparse.ArgumentParser(description="Convert a SmolLM model to GGUF.")
    parser.add_argument("repository")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    config = read_json(arguments.repository, "config.json")
    scratch = arguments.output.with_suffix(".part")
    writer = gguf.GGUFWriter(scratch, "llama")
    write_shape(writer, config)
    write_vocabulary(writer, arguments.repository, config)
    write_weights(writer, arguments.repository, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    scratch.replace(arguments.output)


if __name__ == "__main__":
    main()
