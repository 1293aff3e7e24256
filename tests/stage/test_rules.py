from collections import Counter
from itertools import accumulate
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from backend.stage import rules

DRAWS = 100_000
# Chance alone exceeds this once in a thousand runs, at five degrees of freedom.
CHI_SQUARE_LIMIT = 20.515
weight_lists = st.lists(st.integers(0, 1_000_000), min_size=1, max_size=200).filter(any)


def chi_square(counts, weights):
    expected = {key: DRAWS * weight / sum(weights.values()) for key, weight in weights.items() if weight}
    return sum((counts[key] - share) ** 2 / share for key, share in expected.items())


def test_a_hundred_thousand_draws_follow_the_weights_and_weight_zero_never_wins():
    weights, random = [0, 1, 1, 98, 0, 5, 20, 75, 0], Random(7)

    wins = Counter(rules.draw(weights, random) for _ in range(DRAWS))

    assert {*wins} == {1, 2, 3, 5, 6, 7}
    assert chi_square(wins, dict(enumerate(weights))) < CHI_SQUARE_LIMIT
    assert chi_square(wins, dict(enumerate(weights)) | {3: 93}) > CHI_SQUARE_LIMIT


def test_a_die_is_fair():
    faces = Counter(rules.roll([6] * DRAWS, Random(7)))

    assert {*faces} == {1, 2, 3, 4, 5, 6}
    assert chi_square(faces, dict.fromkeys(faces, 1)) < CHI_SQUARE_LIMIT


@given(weight_lists, st.randoms())
def test_the_pointer_stops_inside_the_winning_sector(weights, random):
    index = rules.draw(weights, random)
    edges = [0, *accumulate(weights)]

    assert edges[index] < rules.stopping_place(weights, index, random) * sum(weights) < edges[index + 1]


@given(st.lists(st.text(max_size=2), min_size=1, max_size=8), st.data())
def test_who_sits_out_follows_their_label_when_slots_move(labels, data):
    indexes = data.draw(st.sets(st.integers(0, len(labels) - 1)))
    moved = data.draw(st.permutations(labels))

    found = rules.indexes_after_edit(indexes, labels, moved)

    assert sorted(moved[index] for index in found) == sorted(labels[index] for index in indexes)


def test_a_renamed_winner_stays_out_and_a_deleted_one_takes_nobody_along():
    assert rules.indexes_after_edit([1], ["a", "b", "c"], ["a", "B", "c"]) == [1]
    assert rules.indexes_after_edit([1], ["a", "b", "c"], ["a", "c"]) == []
