"""Optuna's TPE or cmaes, for the "tune" row. Usage: tune-peer.py PEER SEED EVALUATIONS START...

Parameters run from 0 to 1. For each evaluation it prints a number that stands for the luck, and
then the values, and reads their score. Its last line holds the values that it recommends.
"""
import sys
from collections.abc import Iterable

import cmaes
import numpy
import optuna


def evaluate(luck: int, values: Iterable[float]) -> float:
    print(luck, *values, flush=True)
    return float(input())


def run_tpe(seed: int, evaluations: int, start: list[float]) -> list[float]:
    """All trials have the same luck in blocks of ten, as a generation of cmaes has."""
    names = [str(index) for index in range(len(start))]
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    study.enqueue_trial(dict(zip(names, start)))
    study.optimize(lambda trial: evaluate(trial.number // 10,
                                          [trial.suggest_float(name, 0, 1) for name in names]),
                   n_trials=evaluations)
    return [study.best_params[name] for name in names]


def run_cmaes(seed: int, evaluations: int, start: list[float]) -> list[float]:
    optimiser = cmaes.CMA(mean=numpy.array(start), sigma=0.3, seed=seed, population_size=10,
                          bounds=numpy.array([[0.0, 1.0]] * len(start)))
    for generation in range(evaluations // optimiser.population_size):
        points = [optimiser.ask() for _ in range(optimiser.population_size)]
        optimiser.tell([(point, -evaluate(generation, point)) for point in points])
    # Under noise, the mean is a better answer than the best point that was tried.
    return list(numpy.clip(optimiser._mean, 0, 1))


if __name__ == "__main__":
    run = {"tpe": run_tpe, "cmaes": run_cmaes}[sys.argv[1]]
    print(-1, *run(int(sys.argv[2]), int(sys.argv[3]), [float(word) for word in sys.argv[4:]]))
