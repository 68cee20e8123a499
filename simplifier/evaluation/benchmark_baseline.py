"""The usual way to find substitutes, as LSBert does: one masked pass for each word."""

from collections.abc import Sequence
from time import perf_counter

from joblib import cpu_count

from simplifier.errors import ModelError
from simplifier.text.tokens import Target

REPOSITORY = "google-bert/bert-base-uncased"
REVISION = "86b5e0934494bd15c9632b12f734a8a67f723594"
BATCH = 16
BATCHES_TIMED = 16
CANDIDATES = 40


def time_masked_passes(targets: Sequence[Target]) -> tuple[float, int]:
    """Return the seconds that all the passes take, and on how many targets that was measured.

    Each input is a sentence followed by its copy with the target masked. Batches are of like
    length. An even spread of them is timed, and the time is scaled by the number of tokens.
    The baseline is not charged for parsing, identifying or ranking.
    """
    # Only the process that times the baseline should hold transformers.
    import torch
    from transformers import AutoModelForMaskedLM, AutoTokenizer, logging

    torch.set_num_threads(cpu_count(only_physical_cores=True))  # The parser has lowered it.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION)
        model = AutoModelForMaskedLM.from_pretrained(REPOSITORY, revision=REVISION)
    except OSError as error:
        raise ModelError(
            f"The baseline, {REPOSITORY}, could not be downloaded from huggingface.co. "
            "Check the connection and free disk space."
        ) from error
    pairs = tokenizer(
        [target.sentence.text for target in targets],
        [_masked(target, tokenizer.mask_token) for target in targets],
        truncation=True,
    )
    rows = [{key: values[at] for key, values in pairs.items()} for at in range(len(targets))]
    rows.sort(key=lambda row: len(row["input_ids"]))
    batches = [
        tokenizer.pad(rows[first : first + BATCH], return_tensors="pt")
        for first in range(0, len(rows), BATCH)
    ]
    step = -(-len(batches) // BATCHES_TIMED)
    timed = batches[step // 2 :: step]
    with torch.inference_mode():
        model(**batches[0])
        start = perf_counter()
        for batch in timed:
            model(**batch).logits[batch.input_ids == tokenizer.mask_token_id].topk(CANDIDATES)
        seconds = perf_counter() - start
    whole, sample = (sum(batch.input_ids.numel() for batch in each) for each in (batches, timed))
    return seconds * whole / sample, sum(len(batch.input_ids) for batch in timed)


def _masked(target: Target, mask: str) -> str:
    sentence = target.sentence
    source = sentence.source
    return source[sentence.start : target.start] + mask + source[target.end : sentence.end]
