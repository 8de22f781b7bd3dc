"""Cuts real tables into five folds, saves the folds as CSV, and prints scikit-learn's scores and times as JSON.

Usage: scikit.py SAMPLE_DATASETS_FOLDER OUTPUT_FOLDER [FILE=TARGET ...]
"""

import json
import sys
import time
import warnings
from pathlib import Path

import pandas as pd
from sklearn import datasets
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor, make_column_selector
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

MLP_SET_UPS = {"defaults": {}, "early stopping": {"early_stopping": True}, "1,000 epochs": {"max_iter": 1000}}


def tables(samples: Path, extras: list[str]) -> list[tuple[str, pd.DataFrame, str]]:
    """Each table's name, rows and target."""
    if extras:
        pairs = (extra.split("=") for extra in extras)
        return [(Path(file).stem, pd.read_csv(file, sep=None, engine="python"), target) for file, target in pairs]
    olympians = pd.read_csv(samples / "olympians.csv")[["height", "weight", "sport", "gold", "sex"]]
    return [
        ("penguins", pd.read_csv(samples / "penguins.csv"), "species"),
        ("wine", datasets.load_wine(as_frame=True).frame, "target"),
        ("breast cancer", datasets.load_breast_cancer(as_frame=True).frame, "target"),
        ("olympians", olympians.sample(3000, random_state=1), "sex"),
        ("cars", pd.read_csv(samples / "cars.csv").drop(columns="name"), "economy (mpg)"),
        ("diabetes", datasets.load_diabetes(as_frame=True, scaled=False).frame, "target"),
        ("diamonds", pd.read_csv(samples / "diamonds.csv").sample(3000, random_state=1), "price"),
    ]


def with_preprocessing(model: object) -> Pipeline:
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    categories = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    columns = [("numbers", numbers, make_column_selector(dtype_include="number"))]
    return make_pipeline(ColumnTransformer(columns, remainder=categories), model)


def models(is_number: bool) -> dict[str, object]:
    def mlp(options: dict[str, object]) -> object:
        if is_number:
            return TransformedTargetRegressor(MLPRegressor(random_state=1, **options), transformer=StandardScaler())
        return MLPClassifier(random_state=1, **options)

    linear = LinearRegression() if is_number else LogisticRegression(max_iter=1000)
    return {"linear": linear} | {name: mlp(options) for name, options in MLP_SET_UPS.items()}


def measure(name: str, rows: pd.DataFrame, target: str, folder: Path) -> dict[str, object]:
    rows = rows.dropna(subset=target)
    is_number = rows[target].nunique() > 20
    results = {set_up: {"score": 0.0, "seconds": 0.0} for set_up in models(is_number)}
    for fold, (train, test) in enumerate(KFold(5, shuffle=True, random_state=1).split(rows)):
        train, test = rows.iloc[train], rows.iloc[test]
        train.to_csv(folder / f"{name}-{fold}-train.csv", index=False)
        test.to_csv(folder / f"{name}-{fold}-test.csv", index=False)
        for set_up, model in models(is_number).items():
            start = time.perf_counter()
            fitted = with_preprocessing(model).fit(train.drop(columns=target), train[target])
            results[set_up]["seconds"] += (time.perf_counter() - start) / 5
            results[set_up]["score"] += fitted.score(test.drop(columns=target), test[target]) / 5
    linear = results.pop("linear")
    return {"name": name, "rows": len(rows), "target": target, "isNumber": bool(is_number), "linear": linear, "mlps": results}


warnings.simplefilter("ignore")
output = Path(sys.argv[2])
output.mkdir(parents=True, exist_ok=True)
print(json.dumps([measure(*table, output) for table in tables(Path(sys.argv[1]), sys.argv[3:])]))
