"""The figures that the thesis prints, to set beside ours. None where it gives none."""

from blockworld_nlu.training.categories import Category

Printed = dict[str, tuple[float | None, ...]]

# Table 7.1: source accuracy on dev and test. Multiple world is from table 5.2.
SOURCE: Printed = {
    "random-baseline": (0.058, 0.051),
    "centre-baseline": (0.052, 0.057),
    "basic-benchmark": (0.982, 0.963),
    "improved-benchmark": (0.982, 0.963),
    "multiple-world": (0.978, None),
    "single-world": (0.985, 0.982),
    "feed-forward-output": (0.990, 0.988),
    "recurrent-output": (0.986, 0.986),
}
# Table 7.2: distance on dev and test, and right cell on test. Distinct x and y is from table 5.4.
LOCATION: Printed = {
    "random-baseline": (5.96, 5.92, 0.009),
    "centre-baseline": (3.55, 3.44, 0.014),
    "basic-benchmark": (1.45, 1.54, 0.350),
    "improved-benchmark": (1.10, 1.20, 0.462),
    "multiple-world": (3.77, 3.79, 0.025),
    "single-world": (2.85, 2.84, 0.059),
    "feed-forward-output": (1.24, 1.08, 0.490),
    "recurrent-output": (0.93, 0.73, 0.666),
    "distinct-xy": (0.98, None, None),
    "two-layers-source-flags": (0.87, 0.71, 0.689),
}
# Table 7.3: distance and right cell on test, by category.
CATEGORIES: dict[str, Printed] = {
    "two-layers-source-flags": {
        Category.ONE_DIRECTION.value: (0.16, 0.910),
        Category.TWO_DIRECTIONS.value: (0.36, 0.820),
        Category.MORE_DIRECTIONS.value: (0.64, 0.772),
        Category.NO_DIRECTION.value: (1.06, 0.422),
        Category.DISTANCE.value: (1.29, 0.431),
        Category.REPEATED_BLOCK.value: (0.68, 0.710),
        Category.MORE_REFERENCES.value: (1.77, 0.264),
        Category.NO_REFERENCE.value: (2.41, 0.203),
    },
    "improved-benchmark": {
        Category.ONE_DIRECTION.value: (0.48, 0.845),
        Category.TWO_DIRECTIONS.value: (0.90, 0.366),
        Category.MORE_DIRECTIONS.value: (1.32, 0.118),
        Category.NO_DIRECTION.value: (1.55, 0.000),
        Category.DISTANCE.value: (2.17, 0.062),
        Category.REPEATED_BLOCK.value: (1.31, 0.295),
        Category.MORE_REFERENCES.value: (2.04, 0.156),
        Category.NO_REFERENCE.value: (4.10, 0.013),
    },
    "shipped-model": {},
}
# Table 6.2: the benchmark's source accuracy and distance on dev.
PREPROCESSING: Printed = {
    "only-tokenised": (0.970, 1.19),
    "hunspell": (0.982, 1.10),
    "stems": (0.969, 1.16),
    "first-choice": (0.970, 1.19),
    "synonyms": (0.981, 1.15),
    "ignore-tokens": (0.982, 1.10),
    "levenshtein": (0.482, 3.27),
    **{f"unknown-{limit}": (0.982, 1.10) for limit in (4, 6, 8, 10)},
    **{f"unknown-{limit}": (0.981, 1.10) for limit in (12, 20)},
    "combination-1": (0.969, 1.16),
    "combination-2": (0.968, 1.21),
}
