"""Measures Rulekeeper against what the writers meant. tests/histories/counts.py defines the counts.

python -m benchmarks.histories [--histories N] [--seed S] [--shared ROLE]... [--trace]
"""

import argparse
import logging
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.histories.counts import ERRORS, Count
from tests.histories.history import ACTS, History
from tests.histories.in_memory import MemoryWorld
from tests.histories.planner_alone import PlannerAlone
from tests.histories.timeline import play_traced
from tests.histories.whole_stack import WholeStack

BACKENDS = {"whole-stack": lambda: WholeStack(MemoryWorld()), "planner": PlannerAlone}
TITLES = {
    "none": "Each writer has its own identity",
    "tagger": "The tagger shares the pipeline's identity",
    "playbook": "The playbook shares the pipeline's identity",
}


def play(options, shared, seed):
    logging.disable(logging.WARNING)
    began = time.process_time()
    try:
        counts = History(BACKENDS[options.backend](), seed, shared).play(options.acts)
    except Exception as error:
        error.add_note(f"in the history of --seed {seed} --shared {shared}")
        raise
    return counts, time.process_time() - began


def report(options, shared, map_):
    seeds = range(options.seed, options.seed + options.histories)
    total, missed_in, seconds = Counter(), defaultdict(list), 0
    played = map_(partial(play, options, shared), seeds)
    for seed, (counts, spent) in zip(seeds, played, strict=True):
        total.update(counts)
        seconds += spent
        for count in counts.keys() & ERRORS:
            missed_in[count].append(seed)

    print(f"{TITLES[shared]}: {len(seeds):,} histories, {seconds / len(seeds):.3f} CPU s each")
    for count in Count:
        line = f"{total[count]:9,}  {count.value}"
        if missed := missed_in[count]:
            more = " …" * (len(missed) > options.seeds_shown)
            shown = " ".join(map(str, missed[: options.seeds_shown]))
            line += f": {total[count] / total[ERRORS[count]]:.2%} (seeds {shown}{more})"
        print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--histories", type=int, default=1000)
    add("--seed", type=int, default=0, help="of the first history")
    add("--acts", type=int, default=ACTS, help="deployments and edits in each history")
    add("--shared", choices=TITLES, action="append", help="who has the pipeline's identity")
    add("--backend", choices=BACKENDS, default="whole-stack")
    add("--processes", type=int, default=1)
    add("--seeds-shown", type=int, default=10, help="for each kind of miss")
    add("--trace", action="store_true", help="print the first history's timeline instead")
    options = parser.parse_args()
    if options.trace:
        logging.disable(logging.WARNING)
        backend, shared = BACKENDS[options.backend](), (options.shared or ["none"])[0]
        print(*play_traced(backend, options.seed, shared, options.acts), sep="\n")
        return
    with ProcessPoolExecutor(options.processes) as pool:
        for shared in options.shared or TITLES:
            report(options, shared, partial(pool.map, chunksize=10))


if __name__ == "__main__":
    main()
