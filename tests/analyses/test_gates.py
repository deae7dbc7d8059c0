"""Rules as a pipeline or a trade writes them."""

import pytest
from made_up_cases import agreement, counts, evaluate, paired, predictions, table

import reportgen

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize(("distinct", "verdict"), [(40, "pass"), (4, "inconclusive")])
def test_an_unchanged_model_passes_if_its_scores_show_that(distinct, verdict):
    rows = [(("OK", "NG")[i % 3 > 0], i % distinct / distinct) for i in range(40)]
    keys = {"score": "p", "threshold": 0.3}
    rules = ["recall >= baseline - 1%", "roc_auc >= baseline - 0.01", "recall >= baseline + 1%"]
    result = evaluate(predictions(keys, require=rules), predictions(keys), items=table("truth p", rows))
    assert [entry["verdict"] for entry in result["requirements"]] == [verdict, verdict, "fail"]


def test_equal_labels_alone_prove_nothing(write, run):
    assert paired(agreement("NG", 30, 0, 0, 3), require=["recall >= baseline - 1%"])["verdict"] == "inconclusive"
    write("p.csv", "truth,judged,n\nNG,NG,30\nNG,OK,3\n")
    write("old.yaml", case := "positive: NG\npredictions: {file: p.csv, actual: truth, predicted: judged, count: n}\n")
    write("new.yaml", case + "baseline: old.yaml\nrequire: [recall >= baseline - 1%]")
    assert "score" in run("verify", "new.yaml").out


def test_good_parts_have_no_defect_type():
    def judged(**more):
        keys = {"predicted": "judged", "count": "n", "slices": ["type"]}
        case = predictions(keys, require=[{"rule": "recall >= 90%", "each": "type", **more}])
        return evaluate(case, items=table("type truth judged n", [("crack", "NG", "NG", 80), ("", "OK", "OK", 500)]))

    assert judged()["verdict"] == "inconclusive"
    assert [(one["slice"], one["verdict"]) for one in judged(**{"except": [""]})["requirements"]] == [("crack", "pass")]
    with pytest.warns(reportgen.InputWarning, match='did you mean "crack"'):
        judged(**{"except": ["crak"]})
    with pytest.raises(reportgen.InputError, match="leaves no value"):
        judged(**{"except": ["", "crack"]})


@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        ("Sensitivity >= 99%", "pass"),
        ("ppv >= 99.99%", "fail"),
        ("見逃し率 <= 100ppm", "pass"),
        ("miss_rate <= 50 PPM", "inconclusive"),
        ("見逃し率 ≦ １０ｐｐｍ", "fail"),
        ("過検出率 <= 0.1%", "fail"),
    ],
)
def test_the_names_of_the_trades_and_ppm(rule, verdict):
    result = evaluate(counts(99990, 40, 2, 9000, require=[rule], metrics=["感度", "tnr"]))
    assert result["verdict"] == verdict and "recall" in result["metrics"]
