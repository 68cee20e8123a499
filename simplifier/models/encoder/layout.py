"""Where the encoder comes from, and the files that it is converted to."""

REPOSITORY = "distilbert/distilroberta-base"
REVISION = "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b"
SOURCE_FILES = ("config.json", "model.safetensors", "tokenizer.json")
FOLDER = f"encoder-{REVISION[:8]}-3"
"""The last number goes up whenever the converted files change."""
LAYERS, HEAD = "layers.onnx", "head.onnx"
EMBEDDINGS, TOKENIZER, WORDS = "embeddings.npy", "tokenizer.json", "words.json"
