from numpy.random import Generator

from estimand.practice import Numbers

NUMBERS = {"n": 12, "average": 452.6, "label": 450}

REASONS = {
    "jam_estimator": {
        "a": "That is the estimate: the one value that came out on this occasion.",
        "b": "That is the estimand, the fixed unknown that she is trying to learn.",
        "c": "An estimator is a rule, which would give another value on another sample.",
        "d": "Those are the data. They go into the estimator.",
    },
    "jam_statistics": {
        "a": "The range needs only the heaviest and lightest of her jars.",
        "b": "This needs the unknown parameter, so she cannot compute it.",
        "c": "The label is a known constant, so the count needs nothing but the data.",
        "d": "A statistic need not be a good summary. It need only be computable.",
    },
}


def draw(rng: Generator) -> Numbers:
    label = rng.choice([225, 340, 450])
    return {
        "n": rng.integers(8, 31),
        "average": round(label + rng.uniform(1, 6), 1),
        "label": label,
    }


def jam_estimator() -> str:
    return "c"


def jam_statistics() -> str:
    return "acd"
