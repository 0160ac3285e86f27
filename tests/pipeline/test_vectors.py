import random

import numpy as np

from ideasum.vectors import DIMENSIONS, encode

WORDS = ["the", "export", "never", "finishes", "love", "dark", "mode", "refund", "slow", "🙂", "naïve", "42"]


def test_a_text_has_one_vector_bit_for_bit_whatever_is_encoded_beside_it():
    choose = random.Random(0)
    texts = [" ".join(choose.choices(WORDS, k=choose.choice([1, 2, 3, 5, 8, 30, 200]))) for _ in range(150)]

    alone = np.concatenate([encode([text]) for text in texts])

    assert np.array_equal(encode(texts), alone)
    assert np.array_equal(encode(texts[::-1])[::-1], alone)


def test_a_paraphrase_is_near_and_another_subject_is_far():
    text, paraphrase, other = encode(["I can't sign in", "Logging in fails for me", "The soup was cold"])

    assert text @ paraphrase > 0.6
    assert text @ other < 0.2


def test_no_texts_give_no_vectors():
    assert encode([]).shape == (0, DIMENSIONS)
