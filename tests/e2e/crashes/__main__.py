"""`make crashes`: KILLS kills inside the work, two in five of them of a server, from SEED."""

import os
import shutil
import tempfile
import traceback
from collections import Counter, defaultdict
from itertools import cycle
from pathlib import Path
from random import Random

from tests.e2e.crashes.calls import Calls
from tests.e2e.crashes.kills import WORKS, Killer

COLUMNS = ("before", "inside", "after", "absent", "whole", "failed")

kills, seed = int(os.environ.get("KILLS", "500")), int(os.environ.get("SEED", "1"))
random, folder = Random(seed), Path(tempfile.mkdtemp(prefix="mnemo-crashes-")).resolve()
of_a_server = [name for name, work in WORKS.items() if isinstance(work, Calls)]
calls, commands = cycle(of_a_server), cycle(name for name in WORKS if name not in of_a_server)
shares = Counter(next(calls if number % 5 < 2 else commands) for number in range(kills))
rows = defaultdict(Counter)
for number, name in enumerate(filter(shares.get, WORKS)):
    killer = Killer(name, folder / str(number))
    try:
        for _ in range(shares[name]):
            killer.at_random(random)
    except Exception:
        traceback.print_exc()
        killer.tally["failed"] += 1
    rows[name if name in of_a_server else name.partition(":")[0]] += killer.tally
total = rows["all"] = sum(rows.values(), Counter())

print(f"{f'Seed {seed}':30}", *(f"{column:>7}" for column in COLUMNS))
for name, tally in rows.items():
    print(f"{name:30}", *(f"{tally[column]:7}" for column in COLUMNS))
if total["failed"]:
    raise SystemExit(1)
shutil.rmtree(folder)
