"""The categoriser's accuracy on Mintaka's human labels, each row guessed by one that did not learn from it."""

import argparse
import json
import time
from pathlib import Path
from random import Random

from backend.content_pipeline.similarity.categories import Categoriser
from backend.content_pipeline.similarity.embeddings import Embedder, embedder_load

FOLDS = 5
TIMED_ROWS = 50_000


def report_accuracy(name: str, examples: list[tuple[str, str]], embedder: Embedder | None) -> None:
    right, confident = [], []
    for fold in range(FOLDS):
        categoriser = Categoriser((one for row, one in enumerate(examples) if row % FOLDS != fold), embedder)
        texts, labels = zip(*examples[fold::FOLDS], strict=True)
        for guess, label in zip(categoriser.guess(texts), labels, strict=True):
            right.append(bool(guess and guess.label == label))
            if guess and guess.is_confident:
                confident.append(right[-1])
    print(
        f"{name}: {sum(right) / len(right):.1%} of {len(right)} right; confident of {len(confident) / len(right):.1%}, "
        f"and right in {sum(confident) / max(len(confident), 1):.1%} of those"
    )


def report_speed(name: str, examples: list[tuple[str, str]]) -> None:
    random = Random(1)
    # The number gives each row a word that has not been seen before.
    texts = [f"{random.choice(examples)[0]} {row}" for row in range(TIMED_ROWS)]
    started = time.perf_counter()
    Categoriser(examples).guess(texts)
    print(f"{name}: learned, then guessed {TIMED_ROWS:,} rows in {time.perf_counter() - started:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mintaka", type=Path, help="JSON Lines with question_ar, question_en and category.")
    parser.add_argument("--embedding-model", default="", help="A name on the Hugging Face hub.")
    arguments = parser.parse_args()
    if not arguments.mintaka.is_file():
        parser.error(f"{arguments.mintaka} is not a file.")
    with arguments.mintaka.open(encoding="utf-8") as file:
        rows = [json.loads(line) for line in file]
    embedder = embedder_load(arguments.embedding_model)
    for language in ("ar", "en"):
        examples = [(row[f"question_{language}"], row["category"]) for row in rows]
        report_accuracy(language, examples, embedder)
        if not embedder:
            report_speed(language, examples)


if __name__ == "__main__":
    main()
