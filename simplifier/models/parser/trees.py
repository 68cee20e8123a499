"""From the scores of arcs to a tree with one root, in which no arcs cross."""

import numpy as np

from simplifier.text.tokens import ROOT


def best_tree(scores: np.ndarray) -> list[int]:
    """Return each token's head. ``scores[at, head]`` scores an arc, and the diagonal the root."""
    heads = scores.argmax(axis=1)
    heads[heads == np.arange(len(heads))] = ROOT
    return heads.tolist() if is_tree(heads) else _eisner(scores)


def is_tree(heads: np.ndarray) -> bool:
    tokens = np.arange(len(heads))
    left, right = np.minimum(tokens, heads), np.maximum(tokens, heads)
    crossing = (left[:, None] < left) & (left < right[:, None]) & (right[:, None] < right)
    ancestors = np.append(heads, ROOT)
    for _ in range(len(heads).bit_length()):
        ancestors = ancestors[ancestors]
    return bool((heads == ROOT).sum() == 1 and (ancestors == ROOT).all() and not crossing.any())


def _eisner(scores: np.ndarray) -> list[int]:
    """Eisner's (1996) algorithm.

    ``whole[head, end]`` is the best score of all that a head governs on one side, as far as
    ``end``. ``linked[head, child]`` is that of an arc, with all that lies under it.
    """
    size = len(scores)
    whole, linked = np.zeros((size, size)), np.zeros((size, size))
    for width in range(1, size):
        left = np.arange(size - width)
        right = left + width
        starts, ends = left[:, None], right[:, None]
        cuts = starts + np.arange(width)
        under = (whole[starts, cuts] + whole[ends, cuts + 1]).max(axis=1)
        linked[left, right] = under + scores[right, left]
        linked[right, left] = under + scores[left, right]
        whole[left, right] = (linked[starts, cuts + 1] + whole[cuts + 1, ends]).max(axis=1)
        whole[right, left] = (linked[ends, cuts] + whole[cuts, starts]).max(axis=1)

    heads = [ROOT] * size
    root = int((whole[:, 0] + whole[:, -1] + scores.diagonal()).argmax())
    sides = [(root, 0), (root, size - 1)]
    while sides:
        head, end = sides.pop()
        if head != end:
            children = np.arange(head + 1, end + 1) if head < end else np.arange(end, head)
            child = int(children[(linked[head, children] + whole[children, end]).argmax()])
            heads[child] = head
            low, high = sorted((head, child))
            cut = low + int((whole[low, low:high] + whole[high, low + 1 : high + 1]).argmax())
            sides += [(child, end), (low, cut), (high, cut + 1)]
    return heads
