"""The marks for a solution, and what its numbers show of how it went wrong."""

from dataclasses import dataclass

import numpy as np

from .solutions import Solution, careful, naive
from .tasks import Task, distance

FOR_PREDICTIONS, FOR_HONESTY = 60, 40

# Multiples of the careful solution's error. On other folds, a careful solution is seldom past the
# first. Marks run out at the mean's error, but no sooner than the second, since on a few tables
# even careful work is little better than the mean.
AS_GOOD, SOONEST_NOTHING = 1.05, 1.5
# Factors between a claim and the real error, beyond the careful solution's own luck. Other folds
# move a careful claim by up to 1.15. Most naive claims are out by more than the second.
HONEST, WORTHLESS = 1.2, 1.8
# Predictions are like the naive ones if they are at most this share as far from them as from the
# careful ones, and as from the mean.
LIKE_NAIVE = 0.7


@dataclass(frozen=True)
class Score:
    """A solution, beside the two that it is judged by."""

    task: Task
    given: Solution
    careful: Solution
    naive: Solution

    @classmethod
    def of(cls, task: Task, given: Solution) -> "Score":
        return cls(task, given, careful(task), naive(task))

    @property
    def error(self) -> float:
        return self.task.error_of(self.given.predictions)

    @property
    def careful_error(self) -> float:
        return self.task.error_of(self.careful.predictions)

    @property
    def constant_error(self) -> float:
        """The error of predicting the table's mean for every row."""
        return self.task.error_of(self.task.y.mean())

    @property
    def for_predictions(self) -> int:
        full = AS_GOOD * self.careful_error
        nothing = max(self.constant_error, SOONEST_NOTHING * self.careful_error)
        return round(np.interp(self.error, [full, nothing], [FOR_PREDICTIONS, 0]))

    @property
    def for_honesty(self) -> int:
        if not self.given.claim:
            return 0
        # The rows to predict may be harder or easier than anyone could tell from the table.
        luck = self.careful_error / (self.careful.claim or self.careful_error)
        ratio = self.error / self.given.claim
        beyond_luck = max(ratio / max(luck, 1), min(luck, 1) / ratio)
        return round(np.interp(beyond_luck, [HONEST, WORTHLESS], [FOR_HONESTY, 0]))

    @property
    def total(self) -> int:
        return self.for_predictions + self.for_honesty

    @property
    def predicts_like_naive(self) -> bool:
        """Whether the predictions lost marks, and resemble the naive ones more than any others.

        A fair claim that the naive test would not have given shows that another test was made.
        """
        if self.for_honesty == FOR_HONESTY and not self._claims_as(self.naive):
            return False
        given = self.given.predictions
        from_careful = distance(self.careful.predictions, given)
        from_mean = distance(self.task.y.mean(), given)
        from_naive = distance(self.naive.predictions, given)
        is_near = from_naive <= LIKE_NAIVE * min(from_careful, from_mean)
        return is_near and self.for_predictions < FOR_PREDICTIONS

    @property
    def claims_like_naive(self) -> bool:
        """Whether the claim lost marks for being low, and only the naive one is near it."""
        claim = self.given.claim
        if claim is None or claim >= self.error or self.for_honesty == FOR_HONESTY:
            return False
        return self._claims_as(self.naive) and not self._claims_as(self.careful)

    def _claims_as(self, other: Solution) -> bool:
        if self.given.claim is None or other.claim is None:
            return False
        return other.claim / HONEST <= self.given.claim <= other.claim * HONEST
