"""Every exercise that the checker knows, with the mistakes that learners make in it."""

from ..task import Task
from . import blocks, costs, descent, gradients, helpers

TASKS: dict[str, Task] = {
    task.name: task
    for module in (helpers, costs, gradients, descent, blocks)
    for task in module.TASKS
}
