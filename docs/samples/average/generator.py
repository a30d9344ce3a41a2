"""Prints one input for the seed in its argument."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 7)
print(count)
print(*(random.randint(-99, 99) for _ in range(count)))
