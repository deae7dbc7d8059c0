"""The script that a user writes today: scikit-learn, two pyplot charts and a Markdown page a case, then MkDocs."""

import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import yaml
from sklearn import metrics

source, out = map(Path, sys.argv[1:])
docs = out / "docs"
docs.mkdir(parents=True)
grid_x, grid_y = (axis.ravel() for axis in np.meshgrid(np.arange(1, 11) / 10, np.arange(1, 11) / 10))
index = ["| Case | Accuracy | Precision | Recall | F1 |", "|---|---|---|---|---|"]

for path in sorted(source.glob("*.yaml")):
    case = yaml.safe_load(path.read_text())
    counts = [case["counts"][cell] for cell in ("tp", "fp", "fn", "tn")]
    truth, judged = np.repeat([1, 0, 1, 0], counts), np.repeat([1, 1, 0, 0], counts)
    scorers = (metrics.accuracy_score, metrics.precision_score, metrics.recall_score, metrics.f1_score)
    accuracy, precision, recall, f1 = values = [scorer(truth, judged) for scorer in scorers]

    metrics.ConfusionMatrixDisplay.from_predictions(truth, judged)
    plt.savefig(docs / f"{path.stem}-matrix.svg")
    plt.close()
    plt.scatter(grid_x, grid_y, s=600 * grid_x * grid_y / (grid_x + grid_y), color="lightgrey")
    plt.scatter([precision], [recall], s=300 * f1)
    plt.xlabel("Precision")
    plt.ylabel("Recall")
    plt.savefig(docs / f"{path.stem}-bubbles.svg")
    plt.close()

    row = f"| [{case['title']}]({path.stem}.md) | " + " | ".join(f"{value:.3f}" for value in values) + " |"
    page = [f"# {case['title']}", "\n".join([*index[:2], row]), case["commentary"]]
    page += [f"![{chart}]({path.stem}-{chart}.svg)" for chart in ("matrix", "bubbles")]
    (docs / f"{path.stem}.md").write_text("\n\n".join(page))
    index.append(row)

(docs / "index.md").write_text("\n".join(index))
(out / "mkdocs.yml").write_text("site_name: Reports\n")
subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=out, check=True)
