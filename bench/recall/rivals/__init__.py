"""Other memory servers, each run from its own environment in the folder given as --rivals.

Python must be able to load SQLite extensions. mcp-memory-service cannot embed with tokenizers 1.0.

    npm install --prefix server-memory @modelcontextprotocol/server-memory@2026.8.31
    python3 -m venv mcp-memory-service
    mcp-memory-service/bin/pip install 'mcp-memory-service[sqlite]==12.4.0' 'tokenizers<1'
    python3.12 -m venv basic-memory
    basic-memory/bin/pip install basic-memory==0.24.1

There, models/all-MiniLM-L6-v2 and models/paraphrase-multilingual-MiniLM-L12-v2 each hold model.onnx
and the repository's config.json, tokenizer.json, tokenizer_config.json and special_tokens_map.json.
The first is from Xenova/all-MiniLM-L6-v2, which pads every text to 128 tokens: in its
tokenizer.json, set padding.strategy to "BatchLongest".

Every server runs in an empty home folder, with telemetry, downloads and rerankers off, and is
searched in two ways. server-memory matches one substring and does not rank, so it gets the whole
question, and also one call for each word, ranked here by rarity. mcp-memory-service is searched as
`semantic`, its default, and `hybrid`; basic-memory as `hybrid`, its default, and `vector`.
"""
