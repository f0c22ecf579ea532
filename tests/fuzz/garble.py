"""Words and lines as people and broken scripts get them wrong."""

ODD_WORDS = (
    *("", " ", "0", "-1", "1", "2", "7", "99", "007", "+1", "1.5", "1e3", "1_0", "9" * 5000),
    *(
        "²",
        "٣",
        "\uff11",
        "½",
        "ß",
        "İ",
        "é",
        "e\u0301",
        "日本語",
        "😀",
        "\u202e",
        "\ufeff",
        "\xa0",
    ),
    *(":", "::", ",", ".", "-", "--", "=", "?", "*", "(", "[", "[/", "[bold]", "{0}", "{x", "%s"),
    *("'", '"', "\\", "/", "..", "\t", "\n", "\r", "\0", "\x1b[2J", "\x9b", "\udcfc", "x" * 300),
    *("\xa0", "None", "all", "pass", "done"),
)


def garbled(rng, text, vocabulary=()):
    """The text with one to three slips. `vocabulary` has words that belong somewhere else."""
    for _ in range(rng.choice((1, 1, 1, 2, 3))):
        between = ":" if ":" in text and rng.random() < 0.6 else " "
        slip = _slip_in_letters if rng.random() < 0.25 else _slip_in_words
        text = between.join(slip(rng, text.split(between), vocabulary))
    return text


def _slip_in_words(rng, words, vocabulary):
    at = rng.randrange(len(words))
    other = rng.choice(vocabulary if vocabulary and rng.random() < 0.6 else ODD_WORDS)
    before, word, after = words[:at], words[at], words[at + 1 :]
    return rng.choice(
        (
            [*before, other, *after],
            [*before, other, *after],
            [*before, word, other, *after],
            [*before, word, word, *after],
            [*before, *after],
            [*before, *after, word],
            [*before, word],
        )
    )


def _slip_in_letters(rng, words, vocabulary):
    at = rng.randrange(len(words))
    word = words[at]
    cut = rng.randrange(len(word) + 1)
    word = rng.choice(
        (
            word[:cut],
            word[:cut] + word[cut + 1 :],
            word[:cut] + rng.choice(ODD_WORDS) + word[cut:],
            word.upper(),
            word.title().replace("_", " "),
        )
    )
    return [*words[:at], word, *words[at + 1 :]]
