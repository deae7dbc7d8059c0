"""Judges a rule that sets each slice against the best one."""

from collections.abc import Mapping
from fractions import Fraction

from reportgen.analyses.requirements.keys import Requirement
from reportgen.analyses.requirements.verdicts import Ground, RuleResult
from reportgen.evaluation.evaluation import Verdict
from reportgen.metrics.formula import Reason
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate
from reportgen.metrics.parity import GroupRate, Parity, group_rates

Groups = Mapping[str, Measures]


def check_against_best(
    requirement: Requirement, groups: Groups, extremes: tuple[Groups, Groups] | None, confidence: Fraction
) -> list[RuleResult]:
    """`extremes`: the groups with their undecided items counted against the rule, and in its favour."""
    rule = requirement.rule
    name = rule.metric.id
    parity = Parity(rule.metric, rule.is_ratio, confidence)
    rates = group_rates(groups, name)
    order = parity.best_first(rates)
    against, in_favour = (group_rates(own, name) for own in extremes) if extremes else (rates, rates)
    rivals = parity.rivals(rates)
    rivals_in_favour = parity.rivals(in_favour)

    def holds(own: GroupRate, others: Mapping[str, GroupRate], names: list[str], value: str) -> bool:
        """Any slice may really be the best, so the interval must keep the rule against each."""
        rest = (others[other] for other in names if other != value)
        if requirement.estimate_only:
            return _keeps_by_estimate(requirement, own, next(rest))
        return parity.keeps(own, rest, rule.bound)

    def judge(value: str) -> tuple[Verdict, Ground]:
        own, best = rates[value], rates[order[0]]
        if len(order) < 2:
            return "inconclusive", "no_other_slice"
        if holds(own, rates, rivals, value):
            if extremes and not holds(against[value], in_favour, rivals_in_favour, value):
                return "inconclusive", "undecided_against_best"
            return "pass", "estimate_keeps" if requirement.estimate_only else "keeps_against_all"
        if requirement.estimate_only:
            return "fail", "breaks"
        if parity.breaks(own, best, rule.bound, len(order)):
            return "fail", "breaks_against_best"
        return "inconclusive", "open_against_best"

    def result(value: str) -> RuleResult:
        if value not in rates:
            measures = groups[value]
            estimate = measures.estimates[name] if measures.n else Estimate(None, undefined=Reason.NO_ITEMS)
            return RuleResult(
                requirement, value, estimate, "inconclusive", "undefined" if measures.n else "all_excluded"
            )
        estimate = parity.compare(rates[value], rates[order[0]])
        judged = RuleResult(requirement, value, estimate, *judge(value), best=order[0])
        return with_cause(judged, value) if judged.ground == "open_against_best" else judged

    def with_cause(judged: RuleResult, value: str) -> RuleResult:
        """What leaves a rule open need not be the comparison with the best."""
        others = (other for other in rivals if other != value)
        rival = next(other for other in others if not parity.keeps(rates[value], [rates[other]], rule.bound))
        if rule.is_ratio and not rates[order[0]].value and not rates[rival].value:
            return judged._replace(estimate=Estimate(None, undefined=Reason.BEST_IS_ZERO), ground="undefined")
        return judged if rival == order[0] else judged._replace(ground="open_against_rival", rival=rival)

    return list(map(result, groups))


def _keeps_by_estimate(requirement: Requirement, own: GroupRate, other: GroupRate) -> bool:
    rule = requirement.rule
    limit = other.value * rule.bound if rule.is_ratio else other.value + rule.bound
    return own.value >= limit if rule.at_least else own.value <= limit
