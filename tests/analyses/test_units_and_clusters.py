"""Several rows for one item, and items that are not independent."""

import numpy as np
import pytest
from made_up_cases import evaluate, limits, predictions, table
from scipy import stats

from reportgen import InputError

pytestmark = pytest.mark.usefixtures("folder")

IMAGES = "1 NG OK, 1 NG NG, 1 NG OK, 2 NG OK, 2 OK OK, 3 OK OK, 3 OK NG, 4 OK OK"


def looks(text, header="part truth judged", **keys):
    rows = [row.split() for row in text.split(",")]
    return evaluate(predictions({"predicted": "judged", **keys}), items=table(header, rows))


def clustered(hits_and_sizes, **more):
    rows = [(i, "NG", "NG", hits) for i, (hits, _) in enumerate(hits_and_sizes)]
    rows += [(i, "NG", "OK", size - hits) for i, (hits, size) in enumerate(hits_and_sizes)]
    case = predictions({"predicted": "judged", "count": "n", "cluster": "part", "labels": ["NG", "OK"]}, **more)
    return evaluate(case, items=table("part truth judged n", rows))


def test_a_unit_is_positive_if_any_row_is():
    result = looks(IMAGES, unit="part")
    assert (list(result["counts"].values()), result["n"], result["rows"]["used"]) == ([1, 1, 1, 1], 4, 8)


def test_grouping_equal_rows_changes_no_unit():
    grouped = looks("1 NG OK 2, 1 NG NG 1, 2 NG OK 9, 3 OK OK 4", "part truth judged n", unit="part", count="n")
    assert list(grouped["counts"].values()) == [1, 0, 1, 1]


def test_a_unit_is_undecided_only_without_a_positive_judgement():
    result = looks("1 NG NG, 1 NG ?, 2 NG OK, 2 NG ?, 3 OK OK", unit="part", undecided=["?"])
    assert (list(result["counts"].values()), result["undecided"]["positives"]) == ([1, 0, 0, 1], 1)


def test_a_row_without_a_truth_leaves_its_unit_without_one_unless_another_is_positive():
    result = looks("1 hold NG, 1 OK OK, 2 hold NG, 2 NG OK, 3 OK OK", unit="part", exclude=["hold"])
    assert (list(result["counts"].values()), result["rows"]["excluded"]) == ([1, 0, 0, 1], {"hold": 2})


def test_the_score_of_a_unit_is_its_highest():
    rows = [(1, "NG", 0.1), (1, "NG", 0.9), (2, "OK", 0.8), (2, "OK", 0.2)]
    case = predictions({"score": "p", "threshold": 0.85, "unit": "part"})
    assert evaluate(case, items=table("part truth p", rows))["metrics"]["roc_auc"]["value"] == 1


def test_a_slice_must_be_constant_within_a_unit():
    with pytest.raises(InputError, match=r'items\.csv:3:1: .*"line"'):
        looks("1 NG NG A, 1 NG NG B, 2 OK OK A", "part truth judged line", unit="part", slices=["line"])


def test_a_repeated_id_suggests_both_keys():
    with pytest.raises(InputError, match=r"`unit: part`.*`cluster: part`"):
        looks(IMAGES, id="part")


def test_the_design_effect_of_weils_litters():
    """Credit: Weil's litters, in Rao and Scott 1992."""
    alive = [13, 12, 9, 9, 8, 8, 12, 11, 9, 9, 8, 11, 4, 5, 7, 7]
    born = [13, 12, 9, 9, 8, 8, 13, 12, 10, 10, 9, 13, 5, 7, 10, 10]
    result = clustered(list(zip(alive, born, strict=True)))
    assert (result["clusters"], result["metrics"]["recall"]["design_effect"]) == (16, pytest.approx(1.232495, abs=5e-7))


def test_five_looks_at_thirty_parts_prove_what_thirty_parts_do():
    result = clustered([(5, 5)] * 30, require=["recall >= 95%"])
    assert (result["verdict"], result["metrics"]["recall"]["low"]) == ("inconclusive", pytest.approx(0.025 ** (1 / 30)))


@pytest.mark.parametrize(("hits", "size"), [(17, 20), (1, 40), (0, 7)])
def test_single_items_give_clopper_pearson(hits, size):
    found = clustered([(1, 1)] * hits + [(0, 1)] * (size - hits))["metrics"]["recall"]
    assert limits(found) == pytest.approx(tuple(stats.binomtest(hits, size).proportion_ci()))


def test_a_metric_without_a_method_for_clusters_needs_judge_estimate():
    assert "low" not in clustered([(4, 5), (5, 5)])["metrics"]["kappa"]
    with pytest.raises(InputError, match="judge: estimate"):
        clustered([(4, 5), (5, 5)], require=["mcc >= 0.5"])


def test_the_paired_test_of_obuchowski():
    """Credit: Obuchowski 1998, in clust.bin.pair. Each gland is found by PET (1), SPECT (2), both (3) or neither."""
    patients = "022 332 333 3 332 3333 333 33 31 3 330 33 333 33 22 330 330 332 33 3 33"
    names = ("OK", "NG")
    rows = [(i, "NG", names[int(k) % 2], names[int(k) // 2]) for i, own in enumerate(patients.split()) for k in own]
    new, old = (predictions({"predicted": name, "cluster": "patient"}) for name in ("pet", "spect"))
    comparison = evaluate(new, old, items=table("patient truth pet spect", rows))["comparison"]
    assert stats.chi2.isf(comparison["mcnemar_p"], 1) == pytest.approx(2.86, abs=0.005)


def test_copies_of_each_item_add_nothing_to_an_auc():
    random = np.random.default_rng(1)
    rows = [(i, ("OK", "NG")[i % 2], round(random.normal(i % 2), 3)) for i in range(40)]
    keys = {"score": "p", "threshold": 0.5}
    single = evaluate(predictions(keys), items=table("part truth p", rows))["metrics"]["roc_auc"]
    copies = evaluate(predictions(keys | {"cluster": "part"}), items=table("part truth p", rows * 5))
    found = copies["metrics"]["roc_auc"]
    assert found["se"] == pytest.approx(single["se"]) and found["low"] < single["low"]


def test_slices_are_widened_too():
    rows = [(part, "AB"[part % 2], "NG", "NG", 5) for part in range(60)]
    case = predictions({"predicted": "judged", "count": "n", "cluster": "part", "slices": ["line"]})
    result = evaluate(case, items=table("part line truth judged n", rows))
    assert result["slices"]["line"]["A"]["metrics"]["recall"]["low"] == pytest.approx(0.025 ** (1 / 30))
