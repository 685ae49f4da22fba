"""A progress bar that appears only once the work has proved slow."""

from collections.abc import Iterable
from typing import TypeVar

Step = TypeVar("Step")
SECONDS_BEFORE_SHOWING = 2.0


def progress(steps: Iterable[Step], description: str) -> Iterable[Step]:
    from tqdm import tqdm

    return tqdm(steps, description, delay=SECONDS_BEFORE_SHOWING, leave=False)
